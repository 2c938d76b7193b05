"""Way of the Force: villain events."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISRUPT,
    INDIRECT,
    CardSet,
    Die,
    Effect,
    any_card,
    any_number,
    battlefield,
    characters,
    dice,
    fallen,
    hand,
    hand_of,
    one,
    opponent,
    opponents,
    players,
    resting_dice,
    several,
    spot,
    supports,
    takes_action,
    their_hand,
    up_to,
    you,
)
from lotcast_swd.common import dice_set_aside

cards = CardSet()

hopeless = opponents.where(lambda player: any(die.symbol == BLANK for die in player.pool))
cards.only_if("07005", hopeless)


@cards.event("07005")
async def crush_hope(do: Effect) -> None:
    spent = await do.discard(any_number(hand))
    await do.deal_indirect(len(spent), one(hopeless))


@cards.event("07006")
async def dark_ritual(do: Effect) -> None:
    if risen := await do.put_into_play(one(fallen.yours), exhausted=True):
        await do.place_tokens(risen.one.health // 2, "damage", risen)


@cards.event("07007", cost=spot(characters.blue.where(lambda card: card.points >= 15)))
async def lack_of_faith(do: Effect) -> None:
    await do.remove(dice.of(await do.choose_one(characters, "remove the dice of")))


empty_handed = opponents.where(lambda player: not player.hand)
cards.only_if("07008", empty_handed)


@cards.event("07008")
async def no_escape(do: Effect) -> None:
    await do.deal(2, one(characters.controlled_by(empty_handed)))


@cards.event("07009", cost=spot(characters.blue, 2) | spot(characters.named("Snoke")))
async def power_from_pain(do: Effect) -> None:
    if sufferer := await do.deal(1, one(characters.yours)):
        await do.turn(one(dice.of_type("character", "upgrade").on(sufferer)))


@cards.event("07010")
async def triple_threat(do: Effect) -> None:
    if three := await do.reroll(several(3, dice.character)):
        await do.turn(one(three))


@cards.event("07011")
async def undermine(do: Effect) -> None:
    await do.remove(up_to(2, dice.showing(BLANK)))


@cards.event("07022", cost=spot(characters.red))
async def art_of_war(do: Effect) -> None:
    doomed: list[Die] = []
    for card in await do.reveal(their_hand):
        doomed += await do.choose(
            one(dice.valued(card.cost).but(doomed)), "remove", do.can_remove, purpose="remove"
        )
    await do.remove(doomed)


@cards.event("07023", cost=spot(characters.red, 2) | spot(characters.named("General Grievous")))
async def furious_assault(do: Effect) -> None:
    attacker = await do.choose_one(characters.yours, "roll the weapon dice of")
    await do.roll(resting_dice.on(attacker).subtype("weapon"))


@cards.event("07024")
async def machine_replacement(do: Effect) -> None:
    if await do.play(one(hand.upgrade), on=characters):
        await do.heal(1, do.plays[0].host)


cards.only_if("07025", lambda do: not do.history(takes_action(players)))


@cards.event("07025")
async def opening_volley(do: Effect) -> None:
    await do.deal_indirect(3)


cards.only_if("07026", opponents.test(lambda them, do: do.count(dice.yours.support) > len(them.characters)))


@cards.event("07026")
async def overrun(do: Effect) -> None:
    await do.take_control(battlefield)
    if await do.may("Use the battlefield's claim ability?"):
        await do.use(battlefield, "claim")


@cards.event("07027")
async def testing_procedure(do: Effect) -> None:
    await do.activate(up_to(2, supports.yours))
    if do.any(dice.among(do.rolled).support.showing(*DAMAGE)):
        await do.gain(1)


@cards.event("07028")
async def well_armed(do: Effect) -> None:
    bearer = await do.choose_one(characters.yours, "count the weapons of")
    await do.play(one(hand.subtype("weapon")), discount=do.count(any_card.subtype("weapon").on(bearer)))


@cards.event("07039")
async def by_any_means(do: Effect) -> None:
    if await do.remove(one(dice.valued(at_least=2))):
        await do.deal_indirect(1, you)


@cards.event("07040", cost=spot(characters.yellow))
async def cocky(do: Effect) -> None:
    for player in do.find(players):
        await do.discard(several(2, hand_of(player)).by(player))


@cards.event("07041", cost=spot(characters.yellow, 2) | spot(characters.named("Jabba the Hutt")))
async def extreme_hubris(do: Effect) -> None:
    await do.resolve(one(dice.yours.character), keep=True)


cards.keywords("07042", "Ambush")


@cards.event("07042")
async def nefarious_deed(do: Effect) -> None:
    await do.move_tokens(1, "damage", one(any_card.opposing.damaged), one(any_card))


@cards.event("07043")
async def paid_off(do: Effect) -> None:
    if do.you.resources >= 2 and await do.take(2, you, await do.opponent()):
        await do.resolve(one(dice.theirs.of_type("character", "upgrade")))


@cards.event("07044")
async def partners_in_crime(do: Effect) -> None:
    if await do.which("Disrupt as indirect", "Indirect as disrupt") == 0:
        await do.resolve_many(dice.yours.showing(DISRUPT), symbol=INDIRECT)
    else:
        await do.resolve_many(dice.yours.showing(INDIRECT), symbol=DISRUPT)


@cards.event("07045")
async def quarrel(do: Effect) -> None:
    if await do.which("Lose a resource", "Discard a card", by=await do.opponent()) == 0:
        await do.lose(1, opponent)
    else:
        await do.discard(one(their_hand).by(opponent))


cards.only_if("07046", dice.yours.character.showing(BLANK))


@cards.event("07046")
async def rancorous(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("07047")
async def sebulba_always_wins(do: Effect) -> None:
    await do.discard(one(supports.where(lambda card: card.damage or card.shields or card.tokens)))


@cards.event("07048")
async def sticky_situation(do: Effect) -> None:
    if safe := await do.choose(one(dice).by(opponent), "keep safe", announce=True):
        await do.remove(one(dice.but(safe)))


@cards.event("07053")
async def way_of_the_dark(do: Effect) -> None:
    if character := await do.choose_one(fallen.yours.where(lambda card: card.has_die), "roll a die of"):
        await do.roll(dice_set_aside(do, character)[:1])
