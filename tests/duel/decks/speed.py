"""What decks cost: `python -m tests.duel.decks.speed`, with LOTCAST_CARDS and its sample decks."""

import json
import os
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import process_time

from msgspec import to_builtins

from lotcast import Plugins
from lotcast_duel.decks.names import fold
from lotcast_duel.decks.reading import MAX_SIZE, UnreadableDeck, read_deck
from lotcast_duel.library import Library
from lotcast_duel.queries import ExportQuery, FitQuery, FormatsQuery, SuggestQuery, answer

PROSE = [
    "I took this to the store championship last weekend, and it went better than I had any right to expect.",
    "The first round was against a mill deck, which I lost by a single card, after a very long game.",
    "If I played it again I would cut the second shield, add more removal, and never keep a slow hand.",
    "Thanks to everyone who came, to the judges, and to my brother for lending me half of the dice.",
]
ROUNDS = 50


def sources(library, shared):
    export = (shared / "samples/community-476.txt").read_text()
    deck = read_deck(export, library)
    typed = "\n".join(f"{copies} {library.printed[code].name}" for code, copies in deck.cards.items())
    cards = [line for line in export.splitlines() if "#" in line]
    yield "A text export", export
    yield "Its API JSON", (shared / "samples/community-476.json").read_text()
    yield "A typed list, with two ambiguous characters", f"eLuke Skywalker\neHan Solo\nMoisture Farm\n{typed}"
    yield "200 lines of 99 teammates, refused", "99 Padawan\n" * 200
    yield "14 lines of prose", "\n".join((PROSE * 4)[:14])
    yield "140 lines of prose", "\n".join(PROSE * 35)
    yield "An export's cards ten times over", "\n".join(cards * 10)
    yield "The typed list ten times over", "\n".join([typed] * 10)
    yield "200 lines of 400 characters, all commas", "\n".join(["1 a, 2 b, " * 39] * 200)
    yield "256 KB of lines, refused", "2 x\n" * (MAX_SIZE // 4)
    yield "256 KB of JSON, refused", json.dumps({"slots": {f"{n:05}": {"quantity": 1} for n in range(9000)}})


def milliseconds(source, library):
    fold.cache_clear()
    began = process_time()
    with suppress(UnreadableDeck):
        read_deck(source, library)
    return 1000 * (process_time() - began)


def queries(library, shared):
    deck = to_builtins(read_deck((shared / "samples/community-476.json").read_text(), library))
    crowd = deck | {"characters": [{"code": "01036"}] * 12}
    for form in "text", "json", "tts", "link":
        yield f"Export as {form}", ExportQuery(deck, form)
    yield "The cards that fit a team", FitQuery("INF", deck)
    yield "The same for 12 characters", FitQuery("INF", crowd)
    yield "The formats of 25 decks", FormatsQuery([deck] * 25)
    yield "Three suggested decks", SuggestQuery("INF", count=3)


def answer_time(query, library):
    began = process_time()
    answer(query, library)
    return 1000 * (process_time() - began)


def main():
    cards = Path(os.environ["LOTCAST_CARDS"])
    library = Library(Plugins(cards=cards))
    print(f"| The first misspelt list, which builds the indexes | {milliseconds('2 zzz', library):.1f} |")
    for name, source in sources(library, cards.parent / "decks"):
        print(f"| {name} | {median(milliseconds(source, library) for _ in range(ROUNDS)):.2f} |")
    for name, query in queries(library, cards.parent / "decks"):
        print(f"| {name} | {median(answer_time(query, library) for _ in range(9)):.2f} |")


if __name__ == "__main__":
    main()
