"""Seeking Answers: wording that several cards share."""

from lotcast_duel.api import Context, dice, removed


def lost_a_die_last_turn(do: Context) -> bool:
    yours = removed(dice).test(lambda removal, do: removal.pool is do.you)
    return any(do.history(yours.by(them), "last_turn", them) for them in do.you.opponents)
