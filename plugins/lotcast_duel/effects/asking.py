"""Questions that are not about picking objects."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from lotcast_duel.decks.names import fold
from lotcast_duel.state.objects import HIDDEN, PLAY, Card, Die, Player
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol import prompts
from lotcast_protocol.prompts import Option, Prompt, Source

T = TypeVar("T")

COLORS = ("red", "blue", "yellow", "gray")
LARGEST_NUMBER = 99
_YES_NO: list[Option] = [{"label": "Yes"}, {"label": "No"}]


def source_of(do: Context) -> Source | None:
    card = do.card
    if card is None:
        return None
    source: Source = {"name": card.name, "code": card.code}
    if card.id and (card.zone not in HIDDEN or card.detected):
        source["object"] = card.id
    if do.ability:
        source["ability"] = do.ability.id
    return source


def ask(do: Context, prompt: Prompt, forced: bool = False) -> Awaitable[Any]:
    """If the default is the `forced` answer, the player is not troubled with it."""
    card = do.card
    if (
        not forced
        and card is not None
        and (card.zone not in HIDDEN or card.owner.seat == prompt.seat or card.detected)
    ):
        prompt.source = source_of(do)
    return do.game.ask(prompt, forced)


def ask_pick(
    do: Context,
    player: Player,
    text: str,
    options: list[Option],
    purpose: str,
    least: int = 1,
    most: int = 1,
    forced: bool = False,
    amount: int = 0,
    **terms: Any,
) -> Awaitable[list[int]]:
    """The positions of the options picked."""
    default = [*range(least)]
    prompt = prompts.Pick(
        seat=player.seat,
        text=text,
        purpose=purpose,
        amount=amount,
        options=options,
        min=least,
        max=most,
        default=default,
    )
    if terms:
        prompt = replace(prompt, **terms)
    return ask(do, prompt, forced)


def forced_pick(do: Context, player: Player, things: Sequence[Any]) -> Prompt:
    """The question whose only answer is all of these."""
    options, all_ = options_for(do, things, player, shown=False), list(range(len(things)))
    return prompts.Pick(
        seat=player.seat, text="", options=options, min=len(all_), max=len(all_), default=all_
    )


async def pick_one(do: Context, player: Player, text: str, options: list[Option], purpose: str) -> int:
    """It is not asked if there is only one option."""
    return (await ask_pick(do, player, text, options, purpose, forced=len(options) == 1))[0]


async def may(do: Context, question: str, by: Player | None = None) -> bool:
    return await ask_pick(do, by or do.you, question, _YES_NO, "may", default=[1]) == [0]


async def confirm(do: Context, text: str) -> None:
    """Before something that you did not name is done for you, give you the chance to cancel the action."""
    if can_cancel(do, do.you):
        await ask_pick(do, do.you, text, [{"label": "Go on"}], "confirm")


def can_cancel(do: Context, player: Player) -> bool:
    return do.game.table.declaring == player.seat


async def which(do: Context, *labels: str, by: Player | None = None, secret: bool = False) -> int:
    """The position of the label chosen. Everyone is told the choice, unless it is `secret`."""
    player = by or do.you
    at = await pick_one(do, player, "Choose one.", [{"label": label} for label in labels], "mode")
    if not secret:
        announce_choice(do, player, labels[at])
    return at


async def either(
    do: Context,
    modes: Mapping[str, Callable[[], Awaitable[object]]],
    count: int = 1,
    by: Player | None = None,
) -> list[str]:
    """Choose and do `count` different modes, one at a time. Gives their labels."""
    left = list(modes)
    chosen: list[str] = []
    while left and len(chosen) < count and not (by or do.you).out:
        chosen.append(left.pop(await which(do, *left, by=by)))
        await modes[chosen[-1]]()
    return chosen


async def opponent(do: Context) -> Player:
    """ "An opponent": chosen once, then meant by `opponent`, `.theirs` and `do.them`."""
    if do.chosen_opponent is None:
        others = do.you.opponents
        at = 0
        if len(others) > 1:
            at = await pick_one(
                do, do.you, "Choose an opponent.", options_for(do, others, do.you), "opponent"
            )
            announce_choice(do, do.you, others[at].name)
        do.chosen_opponent = others[at]
    return do.chosen_opponent


async def choose_number(
    do: Context,
    text: str,
    least: int = 0,
    most: int = LARGEST_NUMBER,
    by: Player | None = None,
    default: int | None = None,
) -> int:
    if least >= most:
        return most
    player = by or do.you
    number: int = await ask(
        do, prompts.Number(seat=player.seat, text=text, min=least, max=most, default=default or least)
    )
    announce_choice(do, player, str(number))
    return number


async def bid(do: Context, text: str, bidders: Sequence[Player], most: int = LARGEST_NUMBER) -> list[int]:
    """Each bidder's number, chosen in secret and then shown."""
    asked = [
        prompts.Number(seat=each.seat, text=text, source=source_of(do), min=0, max=most, default=0)
        for each in bidders
    ]
    bids = await do.game.table.ask_all(asked)
    for bidder, number in zip(bidders, bids, strict=True):
        announce_choice(do, bidder, str(number))
    return bids


async def choose_color(do: Context, by: Player | None = None) -> str:
    return COLORS[await which(do, *(color.capitalize() for color in COLORS), by=by)]


async def choose_symbol(do: Context, among: Sequence[str] | None = None, by: Player | None = None) -> str:
    """One of these symbols, or of those that this game's dice can show."""
    symbols = do.game.library.symbols
    codes = [code for code in symbols if code in (do.game.symbols_in_use() if among is None else among)]
    return codes[await which(do, *(symbols[code].name.capitalize() for code in codes), by=by)]


async def choose_subtype(do: Context, by: Player | None = None) -> str:
    """A subtype that some character has (CARD-10)."""
    subtypes = do.game.library.character_subtypes
    return subtypes[await which(do, *(each.replace("-", " ").capitalize() for each in subtypes), by=by)]


async def name_card(do: Context, by: Player | None = None) -> str:
    """The title of any installed card."""
    player, titles, text = by or do.you, do.game.library.titles, "Name a card."
    default = next(iter(titles.values()))
    while True:
        prompt = prompts.Text(seat=player.seat, text=text, max_length=80, default=default, suggest="titles")
        typed = await ask(do, prompt)
        if title := titles.get(fold(typed)):
            announce_choice(do, player, title)
            return title
        text = "No card has that title. Name a card."


async def arrange(
    do: Context, things: Sequence[T], text: str, by: Player | None = None, purpose: str = "order"
) -> list[T]:
    player = by or do.you
    if len(things) < 2:
        return list(things)
    options = options_for(do, things, player)
    order = await ask(
        do,
        prompts.Order(
            seat=player.seat,
            text=text,
            purpose=purpose,
            options=options,
            default=list(range(len(things))),
        ),
    )
    return [things[at] for at in order]


async def share(
    do: Context,
    total: int,
    limits: Sequence[tuple[Any, int, int]],
    text: str,
    by: Player | None = None,
    purpose: str = "share",
) -> list[int]:
    """Divide a total. Each limit is an object or label, with the least and the most that it may get."""
    player = by or do.you
    options = options_for(do, [thing for thing, _, _ in limits], player)
    shares = [least for _, least, _ in limits]
    for at, (_, least, most) in enumerate(limits):
        options[at]["min"], options[at]["max"] = least, most
        shares[at] += min(most - least, total - sum(shares))
    flexible = sum(least < most for _, least, most in limits)
    forced = flexible < 2 or total in (sum(limit[1] for limit in limits), sum(limit[2] for limit in limits))
    prompt = prompts.Distribute(
        seat=player.seat, text=text, purpose=purpose, options=options, total=total, default=shares
    )
    answer: list[int] = await ask(do, prompt, forced)
    return answer


def options_for(do: Context, things: Sequence[Any], chooser: Player, *, shown: bool = True) -> list[Option]:
    """Once they are `shown` hidden cards that are not theirs to see, the chooser has learnt something."""
    options: list[Option] = []
    for each in things:
        if type(each) is Die:
            label = (
                f"{each.card.label}: {do.game.side_name(each.side)}"
                if each.pool
                else f"{each.card.label}'s die"
            )
            options.append(
                {"label": label, "object": each.id} if each.id else {"label": label, "code": each.card.code}
            )
        elif type(each) is Card:
            label = each.label if (in_play := each.zone == PLAY) else each.name
            if not in_play and each.type == "battlefield":
                label = f"{each.owner.name}'s {each.name}"
            if each.zone not in HIDDEN or (each.id and each.owner is chooser):
                options.append(
                    {"label": label, "object": each.id} if each.id else {"label": label, "code": each.code}
                )
            elif each.detected:
                options.append({"label": label, "object": each.id, "code": each.code})
            else:
                if shown:
                    do.game.table.reveal()
                    do.game.shown.append((chooser.seat, each, each.life))
                options.append({"label": each.name, "code": each.code})
        elif type(each) is Player:
            options.append({"label": each.name, "object": str(each.seat)})
        else:
            options.append({"label": str(each)})
    return options


def announce_choice(do: Context, player: Player, choice: str) -> None:
    do.game.tell("chose", f"{player.name} chooses: {choice}.", {"seat": player.seat, "choice": choice})
