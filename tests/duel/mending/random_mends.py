"""Random games in which random changes, fitting or not, are asked for at random moments."""

from random import Random

from lotcast_duel.audit import Auditor
from lotcast_duel.game_type import DuelType
from lotcast_protocol.errors import Code, Refused
from tests.duel.random_games import decks_of, start

PILES = ("hand", "deck_top", "deck_bottom", "discard", "aside")


def random_change(view, rng):
    """It names only what that view shows."""
    held = [name for secrets in view["secrets"].values() for name in secrets["hand"]]
    held += [name for player in view["players"].values() for name in player.get("detected", ())]
    in_play = rng.choice([name for name, card in view["cards"].items() if card["zone"] == "play"])
    card, die = rng.choice([*view["cards"], *held]), rng.choice([*view["dice"], "d0"])
    seat, amount = rng.randrange(len(view["players"])), rng.choice((-2, -1, 1, 1, 2, 4, 9))
    return rng.choice(
        [
            {"kind": "tokens", "card": in_play, "token": "damage", "amount": amount},
            {
                "kind": "tokens",
                "card": in_play,
                "token": rng.choice(("shield", "resource")),
                "amount": amount,
            },
            {"kind": "resources", "seat": seat, "amount": amount},
            {"kind": rng.choice(("ready", "exhaust")), "card": in_play},
            {"kind": "turn", "die": die, "up": rng.randrange(6)},
            {"kind": "roll", "die": die},
            {"kind": "remove", "die": die},
            {"kind": "move", "card": card, "to": rng.choice(PILES)},
            {"kind": "move", "card": card, "to": "play"},
            {"kind": "move", "card": card, "to": "play", "host": in_play},
            {"kind": "move", "card": rng.choice(held or [card]), "to": "play", "host": in_play},
            {"kind": "take", "seat": seat, "source": rng.choice(PILES[:3]), "to": rng.choice(PILES)},
            {"kind": "shuffle", "seat": seat},
        ]
    )


def random_mend(runner, rng, seat=None):
    seat = rng.randrange(len(runner.setup.names)) if seat is None else seat
    changes = [random_change(runner.game.shown((seat,)), rng) for _ in range(rng.choice((1, 1, 2, 3)))]
    return {"changes": changes, "by": "everyone", "seat": seat}


def play_with_mends(library, seed, inputs=200, audit=1):
    """Gives the runner, and each output with the mend that led to it, if one did."""
    rng = Random(seed)
    runner, output = start(DuelType(library), decks_of(library, rng, 2 + seed % 3), seed)
    auditor, mend = Auditor(runner, audit), None
    for _ in range(inputs):
        auditor.check(output)
        yield runner, output, mend
        if runner.result is not None:
            return
        mend = random_mend(runner, rng) if rng.random() < 0.5 else None
        try:
            output = mend and runner.command(None, "mend", mend)
        except Refused as refusal:
            assert refusal.code in (Code.ILLEGAL, Code.OUT_OF_TURN, Code.FULL), refusal.__cause__
            mend = None
        if mend is None:
            seat, prompt = next(iter(runner.prompts.items()))
            output = runner.answer(seat, prompt.id, prompt.random(rng))
