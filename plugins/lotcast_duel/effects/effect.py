"""The `do` that scripts are given."""

from lotcast_duel.effects import (
    abilities,
    activating,
    asking,
    choosing,
    damage,
    defeating,
    doers,
    in_play,
    piles,
    pipeline,
    playing,
    removing,
    resolvable,
    resolving,
    resources,
    rolling,
    running,
    showing,
    tokens,
    turns,
    winning,
)
from lotcast_duel.vocabulary.context import Context


class Effect(Context):
    """An ability as it resolves. Each verb is a rule function, which takes the `do` first."""

    deal = damage.deal
    deal_each = damage.deal_each
    deal_indirect = damage.deal_indirect
    deal_distributed = damage.deal_distributed
    heal = damage.heal
    block = damage.block
    spend_shields = damage.spend_shields

    defeat = defeating.defeat

    shield = tokens.shield
    shield_each = tokens.shield_each
    distribute_shields = tokens.distribute_shields
    remove_shields = tokens.remove_shields
    place_tokens = tokens.place_tokens
    remove_tokens = tokens.remove_tokens
    remove_each = tokens.remove_each
    move_tokens = tokens.move_tokens

    gain = resources.gain
    lose = resources.lose
    spend = resources.spend
    may_spend = resources.may_spend
    take = resources.take

    remove = removing.remove
    reroll = rolling.reroll
    turn = rolling.turn
    roll = rolling.roll
    put_in_pool = rolling.put_in_pool
    spare_dice = rolling.spare_dice
    hold = rolling.hold
    can_reroll = rolling.can_reroll
    can_turn = rolling.can_turn

    resolve = resolving.resolve
    resolve_many = resolving.resolve_many
    resolve_side = resolving.resolve_side
    reroll_instead = resolving.reroll_instead
    keep_die = resolving.keep_die
    pay_cost_of = resolving.pay_cost_of

    can_resolve = resolvable.can_resolve
    can_resolve_all = resolvable.can_resolve_all

    play = playing.play
    give_keyword = playing.give_keyword

    activate = activating.activate
    can_activate = activating.can_activate

    draw = piles.draw
    discard = piles.discard
    mill = piles.mill
    to_hand = piles.to_hand
    to_deck = piles.to_deck
    set_aside = piles.set_aside
    to_discard_pile = piles.to_discard_pile
    put_under = piles.put_under
    shuffle = piles.shuffle

    look = showing.look
    reveal = showing.reveal
    detect = showing.detect
    undetect = showing.undetect

    exhaust = in_play.exhaust
    ready = in_play.ready
    attach = in_play.attach
    put_into_play = in_play.put_into_play
    bring = in_play.bring
    take_control = in_play.take_control
    switch_battlefield = in_play.switch_battlefield
    become = in_play.become
    flip = in_play.flip
    make_elite = in_play.make_elite
    gain_dice = in_play.gain_dice
    link = in_play.link
    note = in_play.note

    instead = abilities.instead
    redirect = abilities.redirect
    start = abilities.start
    use = abilities.use
    trigger = abilities.trigger

    as_player = doers.as_player
    as_controllers = doers.as_controllers

    happen = pipeline.happen

    pay = running.pay
    may_pay = running.may_pay
    can_pay = running.can_pay

    gain_actions = turns.gain_actions
    gain_last_action = turns.gain_last_action
    force_passes = turns.force_passes
    end_action_phase = turns.end_action_phase
    claim_battlefield = turns.claim_battlefield
    can_claim = turns.can_claim

    win = winning.win
    lose_game = winning.lose_game

    choose = choosing.choose
    choose_one = choosing.choose_one
    describe_object = choosing.describe_object

    may = asking.may
    confirm = asking.confirm
    which = asking.which
    either = asking.either
    opponent = asking.opponent
    choose_number = asking.choose_number
    choose_color = asking.choose_color
    choose_symbol = asking.choose_symbol
    choose_subtype = asking.choose_subtype
    name_card = asking.name_card
    bid = asking.bid
    arrange = asking.arrange
    share = asking.share
