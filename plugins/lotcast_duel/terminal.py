"""The duel in the terminal client: a panel for each player, then the battlefield and the queue."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from lotcast_duel.decks.names import fold

COLOURS = {"blue": "bright_blue", "red": "bright_red", "yellow": "bright_yellow"}
SIDE = re.compile(r"(?P<value>\+?(?:\d+|X)?)(?P<symbol>[A-Za-z*-]+?)(?:(?P<kind>i)?(?P<cost>\d+))?")


class TerminalView:
    """Text from the server goes into `Text`, never into a string that Rich would read as markup."""

    def __init__(self, catalogue: dict[str, Any]) -> None:
        self._cards: dict[str, Any] = catalogue["cards"]
        self._symbols: dict[str, str] = catalogue["symbols"]
        self._die_costs: dict[str, str] = catalogue["die_costs"]
        self._keywords: dict[str, str] = catalogue["keywords"]

    def table(self, view: dict[str, Any], seat: int | None) -> RenderableType:
        """The viewer's own side comes last, nearest to the prompt."""
        status = view["status"]
        seats = sorted(map(int, view["players"]), key=lambda each: each == seat)
        heading = (
            "Setup" if status["phase"] == "setup" else f"Round {status['round']}, {status['phase']} phase"
        )
        panels = [self._player(view, each, each == seat) for each in seats]
        return Group(Rule(Text(heading), style="dim"), *panels, *self._shared(view))

    def cards_named(self, words: str, view: Any) -> list[RenderableType]:
        """The cards whose names hold the words: those in view, if there are any."""
        found = [code for code, card in self._cards.items() if fold(words) in fold(card["name"])]
        in_view = repr(view)
        return [self._card(code) for code in [each for each in found if repr(each) in in_view] or found]

    def _card(self, code: str) -> RenderableType:
        card = self._cards[code]
        facts = [card["color"], card["affiliation"], card["type"], *card.get("subtypes", ())]
        facts.append(f"health {card['health']}" if "health" in card else f"cost {card['cost']}")
        lines = [Text(", ".join(facts), "dim"), Text(card.get("text", ""))]
        reminders = (
            f"{name}: {text}" for name, text in self._keywords.items() if name in card.get("text", "")
        )
        lines += [Text(each, "dim") for each in reminders]
        lines.append(Text(" | ".join(map(self._printed_side, card.get("sides", ()))), "cyan"))
        return Panel(Group(*filter(None, lines)), title=self._name(code), title_align="left", expand=False)

    def _player(self, view: dict[str, Any], seat: int, own: bool) -> Panel:
        player, status, cards = view["players"][str(seat)], view["status"], view["cards"]
        discards = sum(card["zone"] == "discard" and card["owner"] == seat for card in cards.values())
        title = f"{player['name']}{' (you)' * own}: resources {player['resources']}"
        title += f", hand {player['hand']}, deck {player['deck']}, discard {discards}"
        title += ", out" if player.get("out") else ", has claimed" if seat in status["claimed"] else ""
        rows = Table.grid(padding=(0, 2))
        for key, card in cards.items():
            if card.get("controller") == seat and "host" not in card and key != status["battlefield"]:
                attached = (self._in_play(at, view) for at, each in cards.items() if each.get("host") == key)
                rows.add_row(
                    self._name(card["code"]), _listed([_health(card), self._marks(key, view), *attached])
                )
        pool = [self._die(die) for die in view["dice"].values() if die.get("pool") == seat]
        rows.add_row(Text("Pool", "bold"), _listed(pool) or Text("empty", "dim"))
        if detected := player.get("detected"):
            rows.add_row(Text("Detected", "bold"), _listed(map(self._name, detected.values())))
        if playable := [each for each in cards.values() if each["owner"] == seat and "playable_for" in each]:
            rows.add_row(Text("Playable", "bold"), _listed(map(self._playable, playable)))
        if secrets := view["secrets"].get(str(seat)):
            rows.add_row(Text("Hand", "bold"), _listed(map(self._held, secrets["hand"].values())))
            if secrets["seen"]:
                rows.add_row(Text("Seen", "bold"), _listed(self._name(c["code"]) for c in secrets["seen"]))
        border = "green" if status["turn"] == seat else "dim"
        turn = Text("to act") if status["turn"] == seat else None
        return Panel(rows, title=Text(title), title_align="left", subtitle=turn, border_style=border)

    def _shared(self, view: dict[str, Any]) -> Iterator[Text]:
        if battlefield := view["cards"].get(view["status"]["battlefield"]):
            controller = view["players"][str(battlefield["controller"])]["name"]
            yield Text.assemble("Battlefield: ", self._name(battlefield["code"]), Text(f" ({controller})"))
        if view["revealed"]:
            yield Text.assemble("Revealed: ", _listed(self._name(each["code"]) for each in view["revealed"]))
        for effect in view["lasting"]:
            marked = _listed(
                self._name(view["cards"][key]["code"]) for key in effect["marked"] if key in view["cards"]
            )
            what = Text(f", {effect['label']} ({effect['until'].replace('_', ' ')}){' on ' * bool(marked)}")
            yield Text.assemble("Lasting: ", self._name(effect["code"]), what, marked)
        for depth, entry in enumerate(view["queue"]["resolving"]):
            yield Text(
                f"{'  ' * depth}{'Interrupted by' if depth else 'Resolving'}: {_queued(entry)}", "magenta"
            )
        for entry in view["queue"]["waiting"]:
            yield Text(f"Waiting: {_queued(entry)}", "dim magenta")

    def _name(self, code: str) -> Text:
        card = self._cards.get(code, {})
        return Text(card.get("name", code), COLOURS.get(card.get("color", ""), ""))

    def _in_play(self, key: str, view: dict[str, Any]) -> Text:
        name, marks = self._name(view["cards"][key]["code"]), self._marks(key, view)
        return Text.assemble("+ ", name, *((" (", marks, ")") if marks else ()))

    def _marks(self, key: str, view: dict[str, Any]) -> Text:
        dice = sum(die.get("card") == key for die in view["dice"].values())
        return _listed([Text(f"{dice} dice" * (dice > 1), "dim"), _state(view["cards"][key])])

    def _playable(self, card: dict[str, Any]) -> Text:
        place = "discard pile" if card["zone"] == "discard" else "set aside"
        return Text.assemble(self._name(card["code"]), Text(f" ({place}, for {card['playable_for']})"))

    def _held(self, card: dict[str, Any]) -> Text:
        cost = self._cards.get(card["code"], {}).get("cost", "?")
        return Text.assemble(
            self._name(card["code"]), Text(" (face down)" if "under" in card else f" ({cost})")
        )

    def _die(self, die: dict[str, Any]) -> Text:
        value = f"{'+' * die.get('modifier', False)}{die.get('value') or ''}"
        toll = die.get("toll") and self._toll(die["toll"]["kind"], die["toll"]["amount"])
        side = self._side(value, die.get("symbol", ""), die.get("cost"), toll)
        return Text.assemble(Text(f"[{side}] ", "bold cyan"), self._name(die["code"]))

    def _printed_side(self, side: str) -> str:
        parts = SIDE.fullmatch(side)
        if parts is None:
            return side
        value, symbol, kind, cost = parts.groups()
        return self._side(value, symbol, self._toll(kind, cost) if kind else cost)

    def _toll(self, kind: str, amount: object) -> str:
        return f"{amount} {self._die_costs.get(kind, kind)}"

    def _side(self, value: str, symbol: str, *costs: object) -> str:
        name = f"{value} {self._symbols.get(symbol, symbol)}".strip()
        return ", pay ".join([name, *map(str, filter(None, costs))])


def _listed(parts: Iterable[Text]) -> Text:
    return Text(", ").join(filter(None, parts))


def _health(card: dict[str, Any]) -> Text:
    if "health" not in card:
        return Text()
    return Text(f"{card['health'] - card.get('damage', 0)}/{card['health']} health", "green")


def _state(card: dict[str, Any]) -> Text:
    counts = Counter(shields=card.get("shields", 0), damage=0 if "health" in card else card.get("damage", 0))
    counts.update(card.get("tokens", {}))
    marks = [f"{name} {count}" for name, count in counts.items() if count]
    numbers = card.get("numbers", {})
    marks += [f"{name} {numbers.get(name, '')}".strip() for name in card.get("keywords", ())]
    marks += [*card.get("notes", ()), *card.get("colors", ())]
    marks += [f"{label} used" for label in card.get("powers_used", ())]
    marks += [flag.replace("_", " ") for flag in ("exhausted", "power_used") if card.get(flag)]
    return Text(", ".join(marks), "dim")


def _queued(entry: dict[str, Any]) -> str:
    name, label = entry.get("name", ""), str(entry["label"])
    if entry["timing"] in ("play", "die"):
        return f"{name}'s die" if entry["timing"] == "die" else name
    return label if name in label else f"{name}, {label}"
