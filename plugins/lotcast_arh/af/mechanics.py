"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    has_keyword,
    maybe,
    one,
    resolved,
    spotted_as_character,
    this,
    this_die,
    you,
)

cards = CardSet()


cards.keywords("24001", "Resilience")


@cards.after("24001", resolved(this_die).by(you).of_kind(*DAMAGE), label="Turn a die")
async def foresee(do: Effect) -> None:
    await do.turn(maybe(dice.opposing.character))


@cards.power_action("24001")
async def baylan_skoll(do: Effect) -> None:
    if (
        (die := await do.resolve(this_die))
        and await do.roll(die.one)
        and not await do.resolve(die.one, bonus=-1, again=True)
    ):
        await do.remove(die.one)


cards.ongoing("24032", has_keyword(this, "Redeploy"), when=any_card.yours.named("Zuckuss"))

cards.ongoing("24077", spotted_as_character(this, color="blue"))


@cards.special("24077")
async def grogu(do: Effect) -> None:
    await do.remove(one(dice.opposing))
    await do.heal(1, one(characters))
    await do.shield(1, one(do.spotted(characters.named("Din Djarin"))))
