"""Sums up each player's side of the table, from an imagined game or from a spectator's view."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from lotcast_duel.bots.expert.dice import Profile, profile
from lotcast_duel.data.printed import Printed
from lotcast_duel.state.designs import CardLibrary
from lotcast_duel.state.game import GameState
from lotcast_duel.state.sides import BLANK, Side
from lotcast_duel.view.schema import DuelView

_HAND_SIZE = 5
_IN_ROUND = frozenset(("action", "turn_end"))


@dataclass(slots=True)
class Fighter:
    """A character with all that it rolls."""

    health: int
    """What it has left."""
    shields: int
    power: float = 0
    unrolled: float = 0


@dataclass(slots=True)
class Team:
    """All of one player that the evaluation looks at. It is public."""

    resources: int
    hand: int
    deck: int
    claimed: bool
    to_act: bool
    has_battlefield: bool
    fighters: list[Fighter] = field(default_factory=list)
    dice: list[Profile] = field(default_factory=list)
    pool: list[tuple[Side | None, Profile]] = field(default_factory=list)
    """None is a side that has just been rolled in imagination, and so counts as an average one."""
    unrolled: float = 0
    points: int = 0
    invested: int = 0
    """The cost of its upgrades and supports."""
    dieless: int = 0
    """How many of those have no die."""
    downgrades: int = 0
    tokens: int = 0
    lasting: int = 0

    def add_card(self, kind: str, printed: Printed, tokens: int) -> None:
        self.tokens += tokens
        if kind == "character":
            self.points += printed.points[0] if printed.points else 0
        elif kind == "downgrade":
            self.downgrades += 1 + printed.cost
        elif kind == "upgrade" or kind == "support":
            self.invested += printed.cost
            self.dieless += not printed.sides

    def add_die(self, die: Profile, bearer: Fighter | None, unrolled: bool) -> None:
        self.dice.append(die)
        self.unrolled += unrolled * die.mean
        if bearer is not None:
            bearer.power += die.mean
            bearer.unrolled += unrolled * die.mean

    def refill(self) -> None:
        """Count the cards that upkeep is about to draw."""
        drawn = min(self.deck, max(0, _HAND_SIZE - self.hand))
        self.hand, self.deck = self.hand + drawn, self.deck - drawn


def teams_in_game(game: GameState[Any], just_rolled: Container[str] = ()) -> list[Team]:
    """By seat, between two actions. A player who is out has no fighters."""
    state, turn, leader, in_round = game.state, game.turn, game.leader, game.flow.phase in _IN_ROUND
    actor = (turn.extras[0] if turn.acted and turn.extras else turn.player) if in_round else leader
    teams = [
        Team(
            it.resources,
            len(it.hand),
            len(it.deck),
            in_round and it in state.claimers,
            it is actor,
            it is leader,
        )
        for it in state.players
    ]
    fighters = {}
    for card in game.by_type["character"]:
        fighters[card] = Fighter(max(0, card.remaining_health), card.shields)
        teams[card.controller.seat].fighters.append(fighters[card])
    for card in state.in_play:
        team, bearer = teams[card.controller.seat], card.host or card
        stored = sum(card.tokens.values()) if card.tokens else 0
        team.add_card(card.type, card.printed, stored if card in fighters else stored + card.damage)
        fighter = fighters.get(bearer) if bearer.controller is card.controller else None
        for die in card.dice:
            team.add_die(profile(die.design.sides), fighter, not (die.pool or bearer.exhausted))
    for player, team in zip(state.players, teams, strict=True):
        team.pool = [
            (None if it.id in just_rolled else it.side, profile(it.design.sides)) for it in player.pool
        ]
        if not in_round:
            team.refill()
    for record in state.lasting:
        teams[record.you.seat].lasting += 1
    return teams


def teams_in_view(library: CardLibrary, view: DuelView) -> list[Team]:
    """The same from any view. A card that is no longer installed counts as one with no text or die."""
    status, cards = view["status"], view["cards"]
    in_round, battlefield = status["phase"] == "action", cards.get(status["battlefield"] or "")
    leader = battlefield.get("controller") if battlefield else None
    actor = next(iter(status["extras"]), status["turn"]) if in_round else leader
    seated = sorted((int(seat), player) for seat, player in view["players"].items())
    teams = [
        Team(
            it["resources"],
            it["hand"],
            it["deck"],
            in_round and at in status["claimed"],
            at == actor,
            at == leader,
        )
        for at, it in seated
    ]
    fighters = {}
    for name, card in cards.items():
        if card["zone"] == "play":
            team, stored, damage = teams[card["controller"]], card.get("tokens", {}), card.get("damage", 0)
            if card["type"] == "character":
                fighters[name] = Fighter(max(0, card.get("health", 0) - damage), card.get("shields", 0))
                team.fighters.append(fighters[name])
            if printed := library.printed.get(card["code"]):
                team.add_card(card["type"], printed, sum(stored.values()) + damage * (name not in fighters))
    for die in view["dice"].values():
        average = profile(library.design(die["code"]).sides if library.playable(die["code"]) else ())
        if (home := cards.get(name := die.get("card", ""))) and home["zone"] == "play":
            bearer = home.get("host", name)
            unrolled = not ("pool" in die or cards[bearer].get("exhausted"))
            fighter = fighters.get(bearer) if cards[bearer]["controller"] == home["controller"] else None
            teams[home["controller"]].add_die(average, fighter, unrolled)
        if "pool" in die:
            toll = (die["toll"]["kind"], die["toll"]["amount"]) if "toll" in die else None
            side = Side(die.get("symbol", BLANK), die.get("value", 0), die.get("cost", 0), "modifier" in die)
            teams[die["pool"]].pool.append((side._replace(toll=toll), average))
    for team in () if in_round else teams:
        team.refill()
    for effect in view["lasting"]:
        teams[effect["seat"]].lasting += 1
    return teams
