"""Turns the duel's flags of `lotcast simulate` into a plan."""

from dataclasses import replace
from random import Random

import typer

from lotcast_authoring import api
from lotcast_authoring.api import require_known
from lotcast_duel.authoring.flags import DuelFlags
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.files import deck_source
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.random import NoLegalDeck
from lotcast_duel.decks.reading import UnreadableDeck, read
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.simulation import Plan


def plan_for(kind: DuelType, flags: DuelFlags, usual: api.Plan) -> Plan:
    library = kind.library
    require_known(flags.format, library.formats, "--format")
    plan = Plan(pairing="mirror" if flags.mirror else "random", **vars(usual))
    if flags.sets and flags.deck:
        raise typer.BadParameter("Give decks or sets, not both.", param_hint="--sets")
    if flags.sets:
        sets = [require_known(code.strip(), library.sets, "--sets") for code in flags.sets.split(",")]
        try:
            (plan := replace(plan, sets=frozenset(sets))).draw(kind, Random(0))
        except NoLegalDeck as error:
            raise typer.BadParameter(str(error), param_hint="--sets") from None
        return plan
    decks = [legal_deck(each, library, flags.format) for each in flags.deck or ()] or library.bundled_decks
    if not decks:
        raise typer.BadParameter("No plugin brings a ready deck, so name one.", param_hint="--deck")
    return replace(plan, decks=decks)


def legal_deck(argument: str, library: Library, format_code: str) -> Deck:
    try:
        reading = read(deck_source(argument, library), library, library.formats[format_code])
    except UnreadableDeck as error:
        raise typer.BadParameter(f"{argument}: {error}", param_hint="--deck") from None
    for remark in reading.remarks():
        typer.echo(f"{argument}: {remark}", err=True)
    if (deck := reading.deck) is None:
        raise typer.BadParameter(f"{argument}: {' '.join(reading.problems)}", param_hint="--deck")
    if not (verdict := check_deck(deck, library.formats[format_code], library)).legal:
        raise typer.BadParameter(f"{argument}: {' '.join(verdict.problems)}", param_hint="--deck")
    return deck
