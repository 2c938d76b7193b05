from random import Random

import pytest


class Unrestrained(Random):
    def random(self):
        return 0.5


@pytest.fixture
def bot_plays(library):
    """The bot answers for a seat until its action is over, or until someone else is asked."""
    bot = library.bots["standard"]

    def play(seat, rolls=""):
        scenario = seat.scenario
        scenario.staging.rolls += rolls.split()
        prompt = scenario.runner.prompts[seat.seat]
        while True:
            scenario.answer(
                seat.seat, bot(prompt, lambda: scenario.runner.game.shown((seat.seat,)), Unrestrained())
            )
            prompt = scenario.runner.prompts.get(seat.seat)
            if prompt is None or prompt.purpose == "action":
                return

    return play
