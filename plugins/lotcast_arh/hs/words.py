"""High Stakes: wording that several cards share."""

from lotcast_duel.api import BLANK, any_card, dice

opposing_blanks = dice.opposing.showing(BLANK)
your_own_cards = any_card.test(lambda card, do: card.owner is do.you)
