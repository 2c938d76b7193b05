"""Checks that a replay shows each roll as the face that it stands for. It runs no rule and no script."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from lotcast_duel.state.sides import Side, name_side, parse_side
from lotcast_protocol import patches
from lotcast_protocol.replays import Faces, Replay
from lotcast_protocol.updates import Narration, Update

Roll = tuple[int, int, int]
GOING_BACK = ("fault", "restarted", "undone")


def check_faces(replay: Replay) -> Faces:
    reader = _Reader(replay.printed)
    for update in replay.updates:
        reader.read(update)
    return reader.faces


class _Reader:
    """Follows the view, and pairs each update's rolls with the events that tell of them."""

    def __init__(self, printed: dict[str, Any]) -> None:
        self.faces = Faces()
        self._printed = printed
        self._view: dict[str, Any] = {"cards": {}, "dice": {}, "lasting": []}
        self._active: set[str] = set()
        """The codes of the cards that could have had an effect during this update."""
        self._codes: dict[str, str] = {}
        """Each die's card before this update, in which it may have flipped or left play."""
        self._ups: dict[str, int] = {}
        """The side that each die in a pool was last rolled or turned to."""

    def read(self, update: Update) -> None:
        self._codes = {name: die["code"] for name, die in self._view["dice"].items()}
        before, self._view = self._in_effect(), patches.apply(self._view, deepcopy(update.ops))
        self._active = before | self._in_effect() | {each["code"] for each in update.events if "code" in each}
        told = [each for event in update.events for each in self._rolls_told(event)]
        rolls = update.rolls
        if went_back := any(event["type"] in GOING_BACK for event in update.events):
            self._ups = {}
        if len(rolls) == len(told) + 1 and self._draws_lots(rolls[-1]):
            rolls = rolls[:-1]
        if len(rolls) == len(told):
            for roll, each in zip(rolls, told, strict=True):
                self._check_telling(roll, *each)
            if not went_back:
                self._check_pools(update, {each[0]: roll[0] for roll, each in zip(rolls, told, strict=True)})
        elif not went_back or len(rolls) < len(told):  # The rolls of an action that failed are never told.
            self.faces.problems.append(
                f"Update {update.seq} has {len(rolls)} rolls and tells of {len(told)}."
            )

    def _in_effect(self) -> set[str]:
        view = self._view
        cards = [each for each in view["cards"].values() if each["zone"] in ("play", "queue")]
        return {each["code"] for each in (*cards, *view["dice"].values(), *view["lasting"])}

    def _may_change(self) -> bool:
        """Release 0.1 did not list what can change a side. What is listed and is no card is a keyword's."""
        listed = self._printed.get("change_dice")
        return listed is None or any(
            each in self._active or each not in self._printed["cards"] for each in listed
        )

    def _rolls_told(self, event: Narration) -> Iterator[tuple[str, Narration, int]]:
        """The die of each, with its place among those that the event tells of."""
        if event["type"] == "rolled":
            yield event["die"], event, 0
        elif event["type"] == "roll_off":
            cards, dice = self._view["cards"], self._view["dice"]
            team = [
                name
                for name, die in dice.items()
                if (card := cards.get(die.get("card"), {})).get("type") == "character"
                and card["controller"] == event["seat"]
            ]
            team.sort(key=lambda name: (int(dice[name]["card"][1:]), int(name[1:])))
            yield from ((name, event, at) for at, name in enumerate(team))

    def _draws_lots(self, roll: Roll) -> bool:
        """Teams that can only tie for the battlefield draw for it."""
        return self._view["status"]["round"] <= 1 and roll[1] <= len(self._view["players"])

    def _check_telling(self, roll: Roll, die: str, event: Narration, at: int) -> None:
        counter, size, result = roll
        self.faces.checked += 1
        if event["type"] == "rolled" and event["up"] != result:
            self.faces.problems.append(
                f"Roll {counter} gave side {result} and is told as side {event['up']}."
            )
            return
        if not (dice := self._printed_dice(die)):  # It came and went within the update.
            self.faces.checked -= 1
            return
        sides = [each[result] for each in dice if len(each) == size and 0 <= result < size]
        if not sides:
            self.faces.problems.append(f"Roll {counter} is among {size} sides, which its die does not have.")
        elif not any(self._tells(event, at, side) for side in sides):
            self._differs(counter, sides[0])

    def _tells(self, event: Narration, at: int, side: Side) -> bool:
        if event["type"] == "roll_off":
            return bool(event["sides"][at : at + 1] == [str(side)])
        return bool(event["text"].endswith(f"rolls {self._name(side)}."))

    def _check_pools(self, update: Update, rolled: dict[str, int]) -> None:
        for event in update.events:
            if event["type"] in ("rolled", "turned", "pooled"):
                self._ups[event["die"]] = event["up"]
        dice = self._view["dice"]
        self._ups = {name: up for name, up in self._ups.items() if "pool" in dice.get(name, ())}
        for name, up in list(self._ups.items()):
            die = dice[name]
            if die["up"] != up:
                self.faces.problems.append(
                    f"In update {update.seq}, die {name} shows a side that it was not rolled or turned to."
                )
                del self._ups[name]
            elif name in rolled:
                side = self._sides(die["code"])[up]
                shown = die["symbol"], die["value"], die.get("cost", 0), die.get("modifier", False)
                if shown != side[:4]:
                    self._differs(rolled[name], side)

    def _differs(self, counter: int, side: Side) -> None:
        found = self.faces.changed if self._may_change() else self.faces.problems
        sentence = f"Roll {counter} stands for {self._name(side)} and is shown as something else."
        if sentence not in found:
            found.append(sentence)

    def _printed_dice(self, die: str) -> list[list[Side]]:
        codes = self._view["dice"].get(die, {}).get("code"), self._codes.get(die)
        return [self._sides(code) for code in codes if code]

    def _sides(self, code: str) -> list[Side]:
        printed = self._printed
        texts = printed["cards"][code].get("sides", ())
        return [
            side for text in texts if (side := parse_side(text, printed["symbols"], printed["die_costs"]))
        ]

    def _name(self, side: Side) -> str:
        return name_side(side, self._printed["symbols"], self._printed["die_costs"])
