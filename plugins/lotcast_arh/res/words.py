"""Resurgence: wording that several cards share."""

from lotcast_duel.api import DAMAGE, any_card, dice, discarded

blue_abilities = any_card.blue.subtype("ability")
your_blows = dice.yours.showing(*DAMAGE)
opposing_hand_discard = (
    discarded(any_card.opposing).from_zone("hand").test(lambda event, do: do.in_action_phase)
)
