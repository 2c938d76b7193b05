"""The kit answers every kind of prompt, and fails a test that goes wrong."""

import pytest

from lotcast import Game, GameType
from lotcast_authoring.api import Plan, play
from lotcast_authoring.testing import Broken, Playtest
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Distribute, Number, Order, Pick, Text
from tests.authoring.games import changed_game

OPTIONS = [{"label": label, "min": 0, "max": 3} for label in ("x", "y", "y")]
PROMPTS = {
    "pick": lambda: Pick(seat=0, text="?", options=OPTIONS, min=0, max=2, default=[]),
    "order": lambda: Order(seat=0, text="?", options=OPTIONS, default=[0, 1, 2]),
    "distribute": lambda: Distribute(seat=0, text="?", options=OPTIONS, total=3, default=[3, 0, 0]),
    "number": lambda: Number(seat=0, text="?", min=0, max=5, default=0),
    "text": lambda: Text(seat=0, text="?", max_length=5, default=""),
}


class Echo(Game):
    def __init__(self, table, prompt):
        super().__init__(table)
        self.prompt = prompt

    async def step(self):
        answer = await self.table.ask(PROMPTS[self.prompt]())
        self.table.tell({"type": "heard", "answer": answer, "now": self.table.now})

    def save(self):
        return self.prompt.encode()

    def view(self, audience):
        return {}


class EchoType(GameType):
    name = title = "echo"

    def start(self, table, options, entries):
        raise NotImplementedError

    def load(self, table, state, version):
        return Echo(table, state.decode())


@pytest.mark.parametrize(
    ("prompt", "choices", "answer"),
    [
        ("pick", ["y", "y"], [1, 2]),
        ("pick", [], []),
        ("order", ["y", "x", "y"], [1, 0, 2]),
        ("distribute", [{"y": 2, "x": 1}], [1, 2, 0]),
        ("number", [4], 4),
        ("text", ["hi"], "hi"),
    ],
)
def test_each_kind_of_prompt_is_answered_in_words(prompt, choices, answer):
    game = Playtest(EchoType(), state=prompt.encode())
    game.now = 60
    game.seats[0].answer(*choices)
    assert game.spectator.events == [{"type": "heard", "answer": answer, "now": 60}]


def test_a_wrong_move_says_what_was_possible():
    game = Playtest(EchoType(), state=b"pick")
    a, b = game.seats
    with pytest.raises(Broken, match=r"'z' is not on offer. The options are \['x', 'y', 'y'\]"):
        a.answer("z")
    with pytest.raises(Broken, match="B is not being asked"):
        b.answer("x")
    with pytest.raises(Refused, match="Pick 0 to 2"):
        a.answer("x", "y", "y")
    a.concede()
    assert game.result.winners == [1]


def test_an_exception_in_the_rules_reaches_the_test():
    a, _ = Playtest(changed_game(".pop(position)", ".pop(9)").Kind()).seats
    with pytest.raises(IndexError):
        a.answer(a.options[0])


def test_a_leak_fails_the_test():
    with pytest.raises(Broken, match="A secret leaks"):
        Playtest(changed_game(", only=seat)", ")").Kind())


def test_a_room_with_no_bots_that_admits_nobody_is_still_played():
    class Closed(Echo):
        stepping = False

        def admit(self, seat, entry):
            raise Refused(Code.FULL, "No.")

    class ClosedType(EchoType):
        drop_in, bots = True, {}

        def start(self, table, options, entries):
            return Closed(table, "")

        def load(self, table, state, version):
            return Closed(table, "")

    outcome = play(ClosedType(), Plan(audit=1), 0)
    assert (outcome.finished, outcome.errors) == (True, [])


def test_a_rotating_plan_moves_its_bots_along_with_the_seed():
    kind = changed_game("Result(self.winners(),", "Result([0],").Kind()
    assert [play(kind, Plan(rotating=True), seed).winners for seed in range(4)] == [[0], [1], [0], [1]]
