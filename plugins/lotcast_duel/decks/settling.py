"""Turns a draft into a reading: by the player's answers, then by what is legal, then by the usual meaning."""

from collections.abc import Mapping

from lotcast_duel.decks.draft import Doubt, Draft, Meaning, Option, Question, Reading, Remark
from lotcast_duel.decks.formats import ALL, Format
from lotcast_duel.decks.narrowing import Narrowed, allowed, narrow
from lotcast_duel.decks.outside import place_outside
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.slots import assemble


def settle(draft: Draft, format: Format | None, pool: CardPool, answers: Mapping[str, str]) -> Reading:
    """An answer that fits no question has no effect: no question of the reading shows it as taken."""
    given = {
        doubt.id: each
        for doubt in draft.doubts
        for each in doubt.meanings
        if each.id == answers.get(doubt.id)
    }
    left, ruling = _left(draft, given, format, pool)
    # A player who has answered must be able to think again.
    answered = any(doubt.id in given and doubt.kind != "misspelt" for doubt in draft.doubts)
    spelt = {
        doubt.id: given[doubt.id] for doubt in draft.doubts if doubt.id in given and doubt.kind == "misspelt"
    }
    offered = _left(draft, spelt, format, pool)[0] if answered else left

    notes, problems = list(draft.notes), list(draft.problems)
    questions: list[Question] = []
    taken: list[Meaning] = []
    for doubt in sorted(draft.doubts, key=lambda doubt: doubt.subject.line):
        line, subject = doubt.subject
        options = left.get(doubt.id, doubt.meanings)
        if doubt.id in given:
            shown = [given[doubt.id], *offered.get(doubt.id, doubt.meanings)]
            questions.append(_question(doubt, [each for each in doubt.meanings if each in shown], shown[0]))
            taken.append(shown[0])
        elif len(options) == 1 and doubt.kind != "misspelt":
            why = f"which alone fits {ruling.name} and the rest of the deck"
            notes.append(Remark(line, f"{subject} was taken as {options[0].label}, {why}."))
            taken.append(options[0])
        elif doubt.kind == "export":
            questions.append(_question(doubt, options, options[0]))
            taken.append(options[0])
        else:
            questions.append(_question(doubt, options, None))
            problems.append(Remark(line, _complaint(doubt, options)))
    if problems:
        return Reading(None, _in_order(problems), _in_order(notes), questions)
    name = next((each.name for each in taken if each.name), draft.name)
    deck = assemble(name, [*draft.entries, *(entry for each in taken for entry in each.entries)])
    placed = place_outside(deck, ruling, pool, answers, listed=draft.lists_outside)
    return Reading(placed.deck, [], _in_order(notes) + placed.notes, questions + placed.questions)


def _left(
    draft: Draft, given: dict[str, Meaning], format: Format | None, pool: CardPool
) -> tuple[dict[str, list[Meaning]], Format]:
    """The meanings of each open doubt that legality leaves."""
    unanswered = [doubt for doubt in draft.doubts if doubt.id not in given]
    doubts = [doubt for doubt in unanswered if doubt.kind != "misspelt"]
    ruling = format if format and format.checks_building else ALL
    if draft.problems or len(doubts) < len(unanswered) or not doubts:
        # While a line is unread, the rest of the deck proves nothing.
        found = Narrowed([allowed(doubt.meanings, ruling, pool) for doubt in doubts], ruling)
    else:
        entries = [*draft.entries, *(entry for each in given.values() for entry in each.entries)]
        found = narrow(entries, [doubt.meanings for doubt in doubts], format, pool)
    return {doubt.id: each for doubt, each in zip(doubts, found.meanings, strict=True)}, found.format


def _question(doubt: Doubt, options: list[Meaning], taken: Meaning | None) -> Question:
    what = {
        "export": "can mean more than one team",
        "ambiguous": "could be several cards",
        "misspelt": "matches no card",
    }
    text = f"{doubt.subject.text} {what[doubt.kind]}."
    return Question(doubt.id, text, [Option(each.id, each.label) for each in options], taken and taken.id)


def _complaint(doubt: Doubt, options: list[Meaning]) -> str:
    """The question as a sentence, for a player who cannot answer it and must mend the list."""
    text = _question(doubt, options, None).text
    cards = "; ".join(each.label for each in options if each.entries)
    if doubt.kind == "ambiguous":
        return f"{text} Write one of: {cards}."
    advice = " If it is the deck's name, start it with 'Name:'." * any(each.name for each in options)
    return text + f" Did you mean: {cards}?" * bool(cards) + advice


def _in_order(remarks: list[Remark]) -> list[str]:
    return [each.text for each in sorted(remarks, key=lambda each: each.line)]
