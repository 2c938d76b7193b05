"""`plugins check` finds each kind of mistake in a game that has it, and none in a game that has not."""

import json
import re
from dataclasses import dataclass
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from lotcast import hookimpl
from lotcast.cli import build
from lotcast_authoring import simulation
from lotcast_authoring.api import Check, Installation, Plan
from lotcast_authoring.audit import SERVER_REASONS
from lotcast_authoring.checking import check_game, check_plugin
from lotcast_authoring.hooks import Simulator, Template
from lotcast_authoring.planning import UsualFlags
from tests.authoring.games import alone, changed_game
from tests.support.process import ROOT

PLAYED = '        table.tell({"type": "played"'
ASKED = "        [position] = await table.ask(prompt)\n"
SIZES = '"hand_sizes": [len(hand) for hand in state.hands],'
NEXT = "state.hands[(seat + 1) % len(state.hands)]"
ANSWER = "Pick(seat=state.turn, text='Answer?', options=[{'label': 'No'}], min=1, max=1, default=[0])"
TOOK = 'takes the trick."})\n'


def findings(*changes, games=5):
    kind = changed_game(*changes).Kind()
    check_game(check := Check(None, "frost", games=games), kind, Plan(audit=1, caster=True))
    assert check.report.games
    return "\n".join([*check.report.problems, *check.report.failures.values(), *check.report.notes])


SOUND = {
    "as written": (),
    "a trump is turned up": (
        "    turn: int = 0\n",
        '    turn: int = 0\n    trump: str = ""\n',
        "                self.draw(seat, HAND_SIZE)\n",
        "                self.draw(seat, HAND_SIZE)\n"
        "            [card] = self.table.sample(0, self.state.deck, 1)\n"
        "            self.state.deck.remove(card)\n"
        "            self.state.trump = card\n"
        '            self.table.tell({"type": "trump", "text": card})\n',
        SIZES,
        f'{SIZES} "trump": state.trump,',
    ),
    "a card is drawn in mid-action": (
        "        options: list",
        "        state.deck.append(state.hands[seat].pop(0))\n"
        "        self.draw(seat, 1)\n        options: list",
    ),
    "the same cards are drawn in another order": (
        'CARDS = [f"{suit} {rank}" for rank in range(1, 9) for suit in ("Leaf", "Moon", "Star")]',
        'CARDS = ["Rum", "Tea"] * 12',
        "        options: list",
        "        state.deck += (back := [state.hands[seat].pop() for _ in state.hands[seat][:2]])\n"
        "        self.draw(seat, len(back))\n        options: list",
    ),
    "the view has tuples and numbers as keys": (SIZES, f'{SIZES} "more": {{state.turn: (1, 2)}},'),
}

FAULTY = {
    "a prompt with no options": (
        ("for card in state.hands[seat]]", "for card in state.hands[seat] if 'Moon' in card]"),
        "The prompt 'Play a card.' is stuck",
    ),
    "a reason that is the server's": (('(), "tricks")', '(), "closed")'), "ends with the reason 'closed'"),
    "a prompt for nobody": (("Pick(seat=seat,", "Pick(seat=seat + 4,"), "it asks seat 4"),
    "a prompt that always comes back": (
        (ASKED, f"{ASKED}        if state.trick:\n            return\n"),
        "it still asks 'Play a card.'",
    ),
    "a step that never asks": (
        ("if any(self.state.hands):", "if not self.state.turn == 0:"),
        "without asking anyone",
    ),
    "a loop that a concession starts": (
        (
            ASKED,
            f"{ASKED}        if seat in table.absent:\n            return\n",
            "min_seats = 2",
            "min_seats = 3",
        ),
        "without asking anyone",
    ),
    "a view that shares a list with the state": (
        ('"tricks": list(state.tricks)', '"tricks": state.tricks'),
        "Patches do not rebuild the view of a spectator: they miss /tricks",
    ),
    "patches of its own that leave something out": (
        (
            "    def save(self)",
            "    def patches(self, audiences):\n"
            "        whole = super().patches(audiences)\n"
            "        return [[op for op in ops if op['path'] != '/last_trick'] for ops in whole]\n\n"
            "    def save(self)",
        ),
        "they miss /last_trick",
    ),
    "a save that loses what is shown": (
        ("encode(self.state)", "encode(msgspec.structs.replace(self.state, last_trick=[]))"),
        "The restored game differs from the original, at /view/last_trick",
    ),
    "a save that loses what is not shown": (
        (
            "        self.state = state\n",
            "        self.state, self.taken = state, 0\n",
            TOOK,
            f"{TOOK}        self.taken += 1\n        state.tricks[0] += self.taken == 3\n",
        ),
        "After one more move, the restored game differs",
    ),
    "a save that does not load": (("type=State", "type=int"), "does not load"),
    "chance that is not the table's": (
        ("table.sample(seat, state.deck, count)", "Random().sample(state.deck, count)"),
        "The same seed and moves gave two different games",
    ),
    "every hand in the view": (
        ("for seat in audience}", "for seat in range(len(state.hands))}"),
        "A secret leaks",
    ),
    "hands shown to spectators": (("for seat in audience}", "for seat in audience or [0]}"), "a spectator"),
    "a figure worked out from a hand": (
        (SIZES, f'{SIZES} "stars": [str(hand).count("Star") for hand in state.hands],'),
        "A secret leaks",
    ),
    "a sum of each hand": (
        (SIZES, '"hand_sizes": [sum(map(CARDS.index, hand)) for hand in state.hands],'),
        "has in its view /hand_sizes",
    ),
    "a deal told to everyone": ((", only=seat)", ")"), "A secret leaks"),
    "a deal told to the wrong seat": ((", only=seat)", ", only=0)"), "A secret leaks: seat 0"),
    "a held card in the log": (
        (PLAYED, f'        table.tell({{"type": "x", "text": str(state.hands[seat][:1])}})\n{PLAYED}'),
        "A secret leaks",
    ),
    "another's hand in a prompt": (('text="Play a card."', f'text=f"Beat {{{NEXT}}}."'), "A secret leaks"),
    "a question that only some hands are asked": (
        (PLAYED, f"        if 'Star' in str({NEXT}):\n            await table.ask({ANSWER})\n{PLAYED}"),
        "A secret leaks",
    ),
    "secrets and no redeal": (("def redeal(", "def unused("), "Write `Game.redeal`"),
    "a redeal that does nothing": (
        ("        for pile in piles:\n", "        for pile in []:\n"),
        "never changed anything",
    ),
    "a redeal that keeps a trace": (
        ("unseen = sorted(", "unseen = list("),
        "depends on the secrets that it replaces",
    ),
    "a redeal that spares the hands": (
        (
            "if other != seat)]",
            "if False)]",
            "sorted((unseen.pop() for _ in pile), key=CARDS.index)",
            "unseen",
        ),
        "`redeal` never replaced any of them",
    ),
    "a command that fails": (
        (
            "    min_seats = 2\n",
            '    min_seats = 2\n    commands = {"wave": msgspec.defstruct("Wave", [("at", int)])}\n',
            "    def save(self)",
            "    async def command(self, seat, command):\n"
            "        self.table.names[command.at]\n\n    def save(self)",
        ),
        "IndexError",
    ),
    "too few names for the seats": (
        (
            "    def start(",
            "    def seat_names(self, seats, options):\n        return 'NS'\n\n    def start(",
        ),
        "gives 2 names for 3 seats",
    ),
    "a game that is over before it asks": (
        ("        if any(self.state.hands):", "        self.table.finish(Result([], 'x'))\n        if 0:"),
        "Nothing of Frost was checked",
    ),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_game_passes(name):
    assert findings(*SOUND[name]) == ""


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_found(name, monkeypatch):
    monkeypatch.setattr(simulation, "MAX_DECISIONS", 40)
    changes, complaint = FAULTY[name]
    assert complaint in findings(*changes)


def test_output_that_depends_on_the_hash_seed_is_found(game_author):
    game_author.edit(
        "lotcast_tavern/rules.py", "sample(seat, state.deck,", "sample(seat, list(set(state.deck)),"
    )
    checked = game_author.run("lotcast", "plugins", "check", "tavern", "--games", 2, "--json")
    [problem] = json.loads(checked.stdout)["problems"]
    assert checked.returncode == 1 and "depends on the hash seed" in problem


def test_a_plugin_with_nothing_to_play_passes_if_it_loads():
    async def ping(desk):
        return "pong"

    plugins = alone(SimpleNamespace(lotcast_calls=hookimpl(lambda: [("frost.ping", ping)])))
    report = check_plugin(Check(plugins, "frost"), UsualFlags())
    assert not report.problems and report.notes[0].startswith("It loads.")


def test_a_plugin_that_provides_nothing_does_not_pass():
    [problem] = check_plugin(Check(alone(SimpleNamespace()), "frost"), UsualFlags()).problems
    assert problem.startswith("Nothing was checked")


def test_a_plugin_may_bring_a_check_of_its_own():
    def own(check):
        check.report.problems.append(f"{check.plugin} is wrong.")

    plugins = alone(SimpleNamespace(authoring_checks=hookimpl(lambda: [own])))
    assert check_plugin(Check(plugins, "frost"), UsualFlags()).problems == ["frost is wrong."]


def test_a_plugin_may_bring_a_simulator_and_a_template(tmp_path):
    @dataclass
    class Flags:
        rounds: int = 0

    class Counting(Plan):
        def report(self, counts):
            return {"rounds": self.options["rounds"]}, []

        def draw(self, kind, rng):
            return {}, [None, None]

    (tmp_path / "a.in").write_text("$title, $more")
    plugin = changed_game()
    simulator = Simulator("frost", Flags, lambda kind, flags, usual: Counting(options=vars(flags)))
    template = Template("note", tmp_path, {"a": "$name.txt"}, lambda name: {"more": name * 2})
    plugin.authoring_simulators = hookimpl(lambda: [simulator])
    plugin.authoring_templates = hookimpl(lambda: [template])
    app = build(plugins := alone(plugin))
    with patch.object(Installation, "plugins", lambda self: plugins):
        played = CliRunner().invoke(app, ["simulate", "--games", "1", "--rounds", "3", "--json"])
    assert json.loads(played.stdout)["rounds"] == 3
    CliRunner().invoke(app, ["plugins", "new", str(tmp_path / "ice"), "--kind", "note"])
    assert (tmp_path / "ice" / "ice.txt").read_text() == "Ice, iceice"


def test_a_leak_names_the_players_by_their_seats():
    found = findings(", only=seat)", ", only=0)", games=1)
    assert re.search(r"leaks: seat 0 is .*Seat [1-3] gets", found) and "Player" not in found


def test_the_kit_the_browser_and_the_protocol_s_page_know_the_same_reasons():
    script = (ROOT / "clients/lotcast_web/static/room/result.js").read_text()
    worded = set(re.findall(r"^    (\w+): ", script.partition("REASONS = ")[2].partition(");\n")[0], re.M))
    # A game may give these two itself.
    assert worded == {*SERVER_REASONS, "conceded", "at_time"}
    page = (ROOT / "docs/protocol.md").read_text().partition("| `reason` | Why |")[2].partition("\n## ")[0]
    assert worded <= set(re.findall(r"`(\w+)`", page))
