"""Looking ahead in games other than the duel. Worker processes import the bots from here."""

import asyncio
import re
import time
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_bots import playing
from lotcast_bots.api import (
    Effort,
    Imagination,
    Moment,
    PlayoutBot,
    Searcher,
    Unimaginable,
    bot_answer,
    bot_job,
)
from lotcast_protocol.requests import BotSeat
from tests.support.hosting import Offer, only
from tests.support.lots import Lots, LotsType
from tests.support.play import play_out
from tests.support.sticks import Sticks, SticksType


class GuessedLots(Lots):
    def redeal(self, seat, rng):
        for other, hand in enumerate(self.state.hands):
            if other != seat:
                hand[:] = [f"guess-{rng.random()}" for _ in hand]


class GuessedLotsType(LotsType):
    def start(self, table, options, entries):
        return GuessedLots(table, super().start(table, options, entries).state, self.wording)

    def load(self, table, state, version):
        return GuessedLots(table, super().load(table, state, version).state, self.wording)


def begun(kind, seed="", seats=2, **options):
    setup = Setup(
        "room", list("ABCD"[:seats]), derive_seeds(seed, seats), [(), *((s,) for s in range(seats))]
    )
    return Runner.start(kind, setup, kind.check_options(options), [None] * seats)[0]


def give(runner, *answers):
    for answer in answers:
        seat, prompt = next(iter(runner.prompts.items()))
        runner.answer(seat, prompt.id, answer)
    return runner


def imagine(runner, seat):
    return Imagination(Moment.of(runner, seat), Random(1))


def by_default(prompt):
    return prompt.default


def story(imagination, deal):
    """All that anyone is asked in that deal, and how it ends."""
    asked = []
    with imagination.deal(deal) as imagined:
        imagined.play_out(lambda prompt: asked.append(prompt) or prompt.default)
        return asked, imagined.game.save()


def test_a_deal_keeps_what_the_seat_has_seen_and_replaces_the_rest():
    runner = give(begun(GuessedLotsType()), 5, 0)
    with imagine(runner, 0).deal(0) as imagined:
        mine, theirs = imagined.game.state.hands
        assert imagined.game.view((0,)) == runner.game.view((0,))
        assert (mine, [each[:5] for each in theirs]) == (runner.game.state.hands[0], ["guess"] * 2)


def test_imagines_from_an_interrupt_with_the_roll_that_was_made():
    rolls = set()
    for seed in "abcdef":
        runner = give(begun(GuessedLotsType(), seed), 5, 0, [0], [0])
        imagination = imagine(runner, 1)
        assert imagination.prompt.text == "Block one point?"
        rolls.add(scored := give(runner, [1]).game.state.scores[0])
        for deal in range(3):
            with imagination.deal(deal) as imagined:
                imagined.answer(1, [1])
                imagined.act(by_default)
                assert imagined.game.state.scores == [scored, 0]
    assert len(rolls) > 1


def test_imagining_leaves_the_match_as_it_was():
    thought, untouched = (give(begun(GuessedLotsType()), 5, 0, [0]) for _ in range(2))
    story(imagine(thought, 0), 0)
    assert give(thought, [0], [0]).game.save() == give(untouched, [0], [0]).game.save()


def test_neither_the_seeds_nor_another_hand_changes_a_deal():
    runner = give(begun(GuessedLotsType()), 5, 0, [0])
    moment, twin = Moment.of(runner, 0), Moment.of(runner, 0)
    twin.state = moment.state.replace(b"secret1", b"another")
    twin.setup = Setup("room", ["A", "B"], derive_seeds("others", 2), [])
    assert twin.state != moment.state
    ours, theirs = Imagination(moment, Random(1)), Imagination(twin, Random(1))
    assert [story(ours, deal) for deal in range(4)] == [story(theirs, deal) for deal in range(4)]
    assert story(ours, 0) != story(ours, 1)


def test_a_sealed_bid_is_not_seen():
    low, high = (imagine(give(begun(GuessedLotsType()), bid), 1) for bid in (0, 9))
    assert story(low, 0) == story(high, 0)


def test_alternatives_share_their_rolls_and_deals_in_a_row_give_every_result():
    imagination, scores = imagine(give(begun(GuessedLotsType()), 5, 0, [0]), 0), {}
    for deal in range(6):
        for card in (0, 1):
            with imagination.deal(deal) as imagined:
                imagined.answer(0, [card])
                imagined.act(by_default)
                scores[deal, card] = imagined.game.state.scores[0]
    assert [scores[deal, 0] for deal in range(6)] == [scores[deal, 1] for deal in range(6)]
    assert Counter(scores.values()) == {1: 4, 2: 4, 3: 4}


def test_a_seat_that_left_in_mid_action_is_gone_in_imagination_too():
    runner = give(begun(GuessedLotsType(), seats=3), 5, 0, 0, [0])
    runner.forfeit(2, "conceded")
    asked, _ = story(imagine(runner, 0), 0)
    assert {prompt.seat for prompt in asked} == {0, 1}


def test_a_game_with_no_redeal_gets_a_plain_answer():
    runner = begun(LotsType())
    with pytest.raises(Unimaginable, match="Lots cannot deal its secrets afresh"):
        imagine(runner, 0)
    assert bot_answer(PlayoutBot(), runner, 0, Random(1)) in range(10)


@pytest.mark.parametrize(("answer", "problem"), [([2], "failed"), ([1], "does not end")])
def test_an_imagined_game_that_breaks_or_never_ends_says_so(answer, problem):
    runner = give(begun(GuessedLotsType(), traps=["Break"]), 5, 0)
    with imagine(runner, 0).deal(0) as imagined, pytest.raises(Unimaginable, match=problem):
        imagined.play_out(lambda prompt: answer)


def test_the_examples_in_the_docs_work():
    names = {}
    for code in re.findall(
        r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/bots.md").read_text(), re.DOTALL
    ):
        exec(code, names)
    runner = give(begun(GuessedLotsType()), 5, 0)
    assert bot_answer(names["Greedy"](), runner, 0, Random(1)) == [0]
    assert bot_answer(names["Kind"].bots["thoughtful"], begun(OpenSticksType(2)), 0, Random(1)) == 2


class OpenSticks(Sticks):
    def redeal(self, seat, rng):
        pass


class OpenSticksType(SticksType):
    def __init__(self, sticks):
        self.sticks, self.bots = sticks, {"playouts": PlayoutBot(500)}

    def start(self, table, options, entries):
        return OpenSticks(table, self.sticks, 0)

    def load(self, table, state, version):
        return OpenSticks(table, (game := super().load(table, state, version)).sticks, game.turn)


@pytest.mark.parametrize(("sticks", "best"), [(2, 2), (4, 1), (5, 2)])
def test_the_playout_bot_finds_the_winning_move(sticks, best):
    assert bot_answer(PlayoutBot(2000), begun(OpenSticksType(sticks)), 0, Random(1)) == best
    assert bot_job(begun(OpenSticksType(2)), "playouts", 0)() == 2


def test_a_bot_that_is_out_of_time_answers_at_once():
    assert bot_job(begun(OpenSticksType(2)), "playouts", 0, Effort(deadline=0))() == 1


class Noting(Searcher):
    """It writes down its effort, and waits for leave to answer."""

    def __init__(self, folder):
        self.folder = folder

    def search(self, imagination, view, rng, effort):
        with imagination.deal(0) as imagined, (self.folder / "notes").open("a") as notes:
            print(effort.share, effort.deadline - time.time(), imagined.game.state.hands[0], file=notes)
        while not (self.folder / "go").exists():
            time.sleep(0.01)
        return imagination.prompt.default


async def test_a_servers_bots_imagine_in_workers_and_think_less_when_many_wait(host, tmp_path):
    kind = GuessedLotsType()
    kind.bots = {"test": Noting(tmp_path)}
    await host.start(only(games=Offer(kind)))
    clients = [await host.client() for _ in range(8)]
    rooms = [await each.create("lots", bots=[BotSeat("test")]) for each in clients]
    await asyncio.gather(*(room.until(lambda room=room: room.waiting == [0, 1]) for room in rooms))
    (tmp_path / "go").touch()
    await play_out(*rooms)
    notes = [line.split(" ", 2) for line in (tmp_path / "notes").read_text().splitlines()]
    shares = [float(share) for share, _, _ in notes]
    assert (min(shares), max(shares)) == (2 / 8, 1)
    assert all(float(left) <= playing.ANSWER_SECONDS and "secret" not in hand for _, left, hand in notes)
