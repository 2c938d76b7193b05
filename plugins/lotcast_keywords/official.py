"""KEY-3 to KEY-12, with what the fan sets make of them (FKEY-8 to FKEY-11)."""

from lotcast_duel.api import (
    DAMAGE,
    BuildRule,
    Cards,
    CardSet,
    Context,
    Die,
    Effect,
    Keyword,
    activated,
    characters,
    controller_of,
    dice,
    discarded,
    events,
    host,
    maybe,
    modify,
    played,
    stats,
    supports,
    this,
    up_to,
)

AMBUSH = Keyword("Ambush", "After you play this card, you may take an extra action.")
GUARDIAN = Keyword(
    "Guardian",
    "As it activates, it may remove an opposing damage die (or its number) and be dealt the value.",
)
REDEPLOY = Keyword(
    "Redeploy", "When its character is defeated, it may move to another character of that player's."
)
MODIFY = Keyword("Modify", "It is played on the kind of card named, in place of a character.")
PILOTING = Keyword(
    "Piloting", "After activating, it may activate one of your vehicles and pilot it this round."
)
PARALLEL_DIE = Keyword("Parallel Die", "It uses the named card's die.")
TEAM_UP = Keyword("Team Up", "The cards listed cost fewer points on a team with this one.")
KEYWORDS = (AMBUSH, GUARDIAN, REDEPLOY, MODIFY, PILOTING, PARALLEL_DIE, TEAM_UP)


@AMBUSH.after(played(this).where(lambda play: not play.unresolved), ordered=False)
async def ambush(do: Effect, play: events.Play) -> None:
    await do.gain_actions(as_of=play)


def _within_reach(die: Die, do: Context) -> bool:
    """XKEY-1."""
    return "Flying" not in die.keywords or "Flying" in do.this.keywords


_threats = dice.opposing.showing(*DAMAGE).test(_within_reach)


def _guards_afterwards(do: Context) -> bool:
    """FKEY-10. A Renewed Hope's cards are scripted with a number, and FFG's without."""
    return do.arh_rules or do.this.number("Guardian") is not None


@GUARDIAN.before(activated(this), when=lambda do: not _guards_afterwards(do))
async def guardian(do: Effect) -> None:
    threat = await do.choose(maybe(_threats), "remove and take as damage", do.can_remove, purpose="guard")
    if threat and (removed := await do.remove(threat.one)):
        await do.deal(removed.amount, this)


@GUARDIAN.after(activated(this), when=_guards_afterwards, provided=lambda do: do.this.in_play)
async def guardian_afterwards(do: Effect) -> None:
    most = do.this.number("Guardian") or 1
    threats = await do.choose(up_to(most, _threats), "take as damage and remove", purpose="guard")
    await do.deal(do.total(threats), this)
    await do.remove(list(threats))


@REDEPLOY.would_be(discarded(this).because("defeat"))
async def redeploy(do: Effect) -> None:
    if await do.attach(this, maybe(characters.controlled_by(controller_of(host)).but(host))):
        do.instead()


@PILOTING.after(activated(this))
async def piloting(do: Effect) -> None:
    if do.this.in_play and (
        vehicle := await do.choose_one(supports.yours.subtype("vehicle"), "pilot", optional=True)
    ):
        await do.link("piloting", do.this, vehicle)
        await do.activate(vehicle)


@MODIFY.printed
def played_on_its_target(cards: CardSet, code: str, targets: Cards) -> None:
    cards.inherent(code, modify(stats.HOSTS, this, lambda do, card, usual: list(do.find(targets))))


@TEAM_UP.printed
def discounts_its_team(cards: CardSet, code: str, rule: BuildRule) -> None:
    cards.building(code, rule)
