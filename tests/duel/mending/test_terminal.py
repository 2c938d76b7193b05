from lotcast_client.terminal.features import Features
from tests.duel.mending.tables import caught_up, in_action
from tests.duel.mending.test_consent import GIFT


async def test_a_terminal_player_is_asked_and_can_allow_a_mend(host):
    ann, bob = await in_action(host)
    await ann.call("mending.propose", changes=[GIFT])
    await caught_up([bob])
    terminal, before = Features(bob), bob.seq
    [asked] = terminal.news()
    assert asked.startswith("Ann asks to mend the board.") and asked.endswith("/allow 1 or /refuse 1")
    assert await terminal.obey("/allow", "1")
    assert (bob.seq > before, terminal.news()) == (True, [])
