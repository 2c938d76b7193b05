"""The characteristics that ongoing abilities can change. A plugin adds one by making a `Stat`."""

from collections.abc import Mapping
from typing import Any, Literal

from lotcast_duel.state import objects
from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.sides import Side
from lotcast_duel.state.stat import Stat
from lotcast_duel.vocabulary.actions import Action
from lotcast_duel.vocabulary.events import Play, PlayOptions, Resolution

Role = tuple[Literal["spot"], None] | tuple[Literal["host"], Card] | tuple[Literal["damage"], str]
"""What a character is wanted for: spotting, carrying this upgrade, or damage of this kind."""
StandIns = Mapping[Card, Mapping[str, Any]]
"""Other cards that will do, each with the printed traits that it then seems to have."""

ABILITIES: Stat[Card, tuple[Ability, ...]] = Stat("abilities")
ACTIVATABLE: Stat[Card, bool] = Stat("can be activated")
ASSIGNMENT_RANK: Stat[Card, int] = Stat("rank for indirect damage, which fills the highest first")
COLOR: Stat[Card, str] = objects.COLOR
COLORS: Stat[Card, frozenset[str]] = objects.COLORS
COUNTS_TO_LIMIT: Stat[Card, bool] = Stat("counts toward its host's limit")
DICE_COUNT: Stat[Card, int] = Stat("number of dice")
DOWNGRADE_LIMIT: Stat[Card, int] = Stat("downgrade limit")
ELITE: Stat[Card, bool] = objects.ELITE
HEALTH: Stat[Card, int] = objects.HEALTH
HOSTS: Stat[Card, list[Card]] = Stat("cards that it may be attached to")
KEYWORDS: Stat[Card, frozenset[str]] = objects.KEYWORDS
KEYWORD_NUMBERS: Stat[Card, Mapping[str, int]] = objects.KEYWORD_NUMBERS
PRINTED_COST: Stat[Card, int] = objects.PRINTED_COST
SHIELD_LIMIT: Stat[Card, int] = objects.SHIELD_LIMIT
SUBTYPES: Stat[Card, frozenset[str]] = objects.SUBTYPES
UNIQUE: Stat[Card, bool] = objects.UNIQUE
UPGRADE_LIMIT: Stat[Card, int] = Stat("upgrade limit")

SIDE: Stat[Die, Side] = objects.SIDE
WAYS: Stat[tuple[Die, Player], list[Side]] = Stat("sides that the player may resolve the die as")
JOINS: Stat[tuple[Die, Die], bool] = Stat("whether the first die may modify the second")

ACTIONS: Stat[Player, list[Action]] = Stat("actions on offer")
ASSIGNABLE: Stat[Player, list[Card]] = Stat("cards that indirect damage may be assigned to")
BATTLEFIELD_ROLL: Stat[Player, int] = Stat("total of the roll for the battlefield")
CLAIM_COST: Stat[Player, int] = Stat("cost to claim")
HAND_SIZE: Stat[Player, int] = objects.HAND_SIZE
INCOME: Stat[Player, int] = Stat("resources gained in upkeep")
LOSES_ROLL: Stat[Player, bool] = Stat("loses the roll for the battlefield")
PLAYABLE: Stat[Player, Mapping[Card, PlayOptions]] = Stat(
    "cards outside the hand that they may play, and how"
)
RESOLVABLE: Stat[Player, list[Die]] = Stat("dice that the resolve action may use")
STARTING_RESOURCES: Stat[Player, int] = Stat("starting resources")

COST: Stat[Play, int] = Stat("cost to play")
FIXED_COST: Stat[Play, bool] = Stat("whether its cost cannot be decreased")
RESTRICTED: Stat[Play, bool] = Stat("whether play restrictions apply")
DISCOUNT: Stat[Play | Resolution, int] = Stat("what optional abilities could take off a cost")
FUNDS: Stat[Play, int] = Stat("resources that abilities could give before it is paid for")
TERMS: Stat[Resolution, Resolution] = Stat("how dice resolve")
TARGETS: Stat[Resolution, list[Card]] = Stat("cards that dice may be resolved against")

STAND_INS: Stat[Role, StandIns] = Stat("cards that count as characters")
