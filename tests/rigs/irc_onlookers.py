"""One player who takes all the lines that they can get, and others who ask for something."""

import random

from bot.engine.moves import Move
from tests.rigs.irc_dealer import CHANNEL


def play_briskly(dealer, client):
    """Bet or stand every one to two seconds, without waiting to read the prompt."""
    chance = random.Random(1)

    def move():
        view = dealer.adapter.channels.at(CHANNEL).table_queue.view
        moves = [m for p in view.prompts if p.person.name == client.nick for m in p.moves]
        if moves:
            client.say("!decline" if Move.DECLINE in moves else "!stand")
        else:
            broke = any(s.person.name == client.nick and s.chips < 500 for s in view.seats)
            client.say("!chips" if broke else "!bet 5")
        dealer.clock.call_later(chance.uniform(1, 2), move)

    move()


async def answer_time(dealer, client, command, *others):
    """Seconds from a command in the channel to the first line of its answer."""
    before, asked = len(client.heard()), dealer.clock.steady()
    client.say(command)

    def answered():
        return any(f"{client.nick}: " in line for line in client.heard()[before:])

    await dealer.wait_for(answered, client, *others)
    return dealer.clock.steady() - asked
