"""Checks that hold after every input of every game. The test kit and `simulate --audit` both run them."""

from __future__ import annotations

import orjson

from lotcast.testing import Output, Runner
from lotcast_authoring import api
from lotcast_authoring.api import Broken, Move
from lotcast_duel.effects.defeating import must_fall
from lotcast_duel.effects.playable import can_play, legal_plays
from lotcast_duel.effects.resolvable import is_plain, plan_for, plan_is_legal
from lotcast_duel.game import Duel
from lotcast_duel.rules.checks import dice_due
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import DECK, HAND, PILES, PLAY, Card, Die
from lotcast_duel.state.records import Turn
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.prompts import Text

__all__ = ["Auditor", "Broken"]


class Auditor(api.Auditor):
    """Adds what holds of a duel: its secrets, its zones and its limits."""

    def __init__(self, runner: Runner, every: int = 1) -> None:
        super().__init__(runner, every)
        self._unread: list[list[bytes]] = [[] for _ in runner.setup.audiences]
        self._known: list[set[str]] = [set() for _ in runner.setup.audiences]
        self._seen: set[tuple[int | None, str, str, int]] = set()
        self._turns: tuple[Turn, ...] = ()
        self._lives: dict[int, int] = {}
        self._naming = False

    @property
    def _game(self) -> GameState[Context]:
        duel = self.runner.game
        assert isinstance(duel, Duel)
        return duel.game_state

    def observe(self, output: Output, move: Move | None) -> None:
        game = self._game
        for unread, frame in zip(self._unread, output.frames, strict=True):
            unread += [frame] if frame else []
        for turn in (*self._turns, *game.flow.turns):
            self._seen.update(turn.seen)
        self._turns = game.flow.turns[-1:]
        self._learn_titles(output)

    def inspect(self) -> None:
        cards = _all_cards(game := self._game)
        self._learn(game, cards)
        for at, frames in enumerate(self._unread):
            self._check_secrecy(at, b"".join(frames).decode(), cards)
            frames.clear()
        if game.table.declaring is None and self.runner.result is None:
            _check_zones(game, cards)
            if all(prompt.purpose == "action" for prompt in self.runner.prompts.values()):
                self._check_between_actions(game, cards)

    def _learn_titles(self, output: Output) -> None:
        """A title that a player names, or is offered, says nothing of where such a card is."""
        named = {prompt.default for prompt in self.runner.prompts.values() if isinstance(prompt, Text)}
        was_naming, self._naming = self._naming, bool(named)
        if was_naming and (frame := output.frames[0]):
            chosen = [event["choice"] for event in orjson.loads(frame)["events"] if event["type"] == "chose"]
            named.update(chosen[:1])
        for known in self._known:
            known |= named

    def _learn(self, game: GameState[Context], cards: list[Card]) -> None:
        """What each audience may know: whatever is or was public, its own cards, and what it was shown."""
        for audience, known in zip(self.runner.setup.audiences, self._known, strict=True):
            for card in cards:
                # It came from outside the game, or has moved twice since the last look.
                passed_by = card.life - self._lives.get(card.key, -1 if self._lives else card.life) > 1
                if not card.hidden or passed_by or card.owner.seat in audience:
                    # Printed text may name other cards, and so may its prompts.
                    known.update((card.code, card.name, card.printed.text))
            for die in game.store.objects.values():
                if type(die) is Die and die.gained_from:
                    known.update((die.gained_from, die.design.printed.name))
            for seat, code, _, _ in self._seen:
                if seat is None or seat in audience:
                    known.update((code, game.library.design(code).printed.name))
        self._lives = {card.key: card.life for card in cards}

    def _check_secrecy(self, at: int, text: str, cards: list[Card]) -> None:
        known = self._known[at]
        for code, name in {card.code: card.name for card in cards if card.code not in known}.items():
            named = " " in name and name in text and not any(name in each for each in known)
            if named or f'"{code}"' in text:
                place = text.index(name if named else code)
                raise Broken(f"The hidden card {name} leaked: {text[max(0, place - 200) : place + 200]}")
        audience = self.runner.setup.audiences[at]
        for seat in range(len(self.runner.setup.names)):
            shown = f'"h{seat}-' in text or f"/secrets/{seat}" in text
            _require(seat in audience or not shown, f"Another seat's hand leaked: that of seat {seat}.")

    def _check_between_actions(self, game: GameState[Context], cards: list[Card]) -> None:
        if game.queue.resolving:
            return
        _require(not game.queue.waiting, "An action ended with effects still waiting.")
        for card in game.by_type["character"]:
            _require(
                not must_fall(game.effect(card.controller), card), f"{card.name} stands with lethal damage."
            )
            _require(card.shields <= card.shield_limit, f"{card.name} has too many shields.")
        for card in game.state.in_play:
            _require(len(card.own_dice) == dice_due(game, card), f"{card.name} has the wrong number of dice.")
            for attached, limit in (
                (card.upgrades, stats.UPGRADE_LIMIT),
                (card.downgrades, stats.DOWNGRADE_LIMIT),
            ):
                counted = [each for each in attached if game.stat(stats.COUNTS_TO_LIMIT, each, True)]
                _require(len(counted) <= game.stat(limit, card, 3), f"{card.name} is over its {limit.name}.")
        for card in cards:
            _require(card.zone != "queue", f"{card.name} was left in the queue.")
        _check_fast_paths(game)


def _all_cards(game: GameState[Context]) -> list[Card]:
    return [each for each in game.store.objects.values() if type(each) is Card]


def _check_zones(game: GameState[Context], cards: list[Card]) -> None:
    listed = [(card, PLAY) for card in game.state.in_play]
    for player in game.state.players:
        _require(player.resources >= 0, f"{player.name} owes resources.")
        _require(set(player.detected) <= set(player.hand), f"{player.name} has a detected card out of hand.")
        listed += [(card, zone) for zone in sorted(PILES) for card in getattr(player, zone)]
        for die in player.pool:
            _require(die.pool is player and player.pool.count(die) == 1, f"{die} is in the wrong pool.")
            _require(die.home is None or die in die.home.dice, f"{die} outlived its card.")
    expected = {(card, card.zone) for card in cards if card.zone == PLAY or card.zone in PILES}
    _require(len(listed) == len(expected) and set(listed) == expected, "A card is in no zone, or in two.")
    for card in cards:
        _require(card.zone != DECK or not card.id, f"{card.name} kept its id in a deck.")
        if card.zone == HAND:
            _require(card.id.startswith("h") == card.hidden, f"{card.name} has the wrong kind of id.")
        _require(card.in_play or not card.dice, f"{card.name} kept its dice out of play.")
        for die in card.dice:
            _require(die.pool is None or die in die.pool.pool, f"{die} is missing from its pool.")
            _require(die.home is card and die.card is card, f"{die} is on another card too.")
        for each in card.attachments:
            _require(each.host is card and each.in_play, f"{each.name} is not really on {card.name}.")


def _check_fast_paths(game: GameState[Context]) -> None:
    for player in game.around(game.leader):
        rule = game.effect(player)
        for card in player.hand:
            same = can_play(rule, card, {}) == any(legal_plays(rule, card, {}))
            _require(same, f"The fast path misjudges whether {card.name} can be played.")
        for die in player.pool:
            if is_plain(game, [die], die.side):
                legal = plan_is_legal(plan_for(rule, [die], die.side, {}))
                _require(legal, f"The fast path misjudges whether {die} can be resolved.")


def _require(condition: object, message: str) -> None:
    if not condition:
        raise Broken(message)
