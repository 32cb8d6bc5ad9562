"""A table's pings. Those for a turn are taken down after it, so that the table stays in sight."""

from bot.adapters.discord_support import controls
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.keys import snowflake
from bot.adapters.discord_support.letters import Address, Letter
from bot.api.views import Ping, Reason, TableView, Update
from bot.render.words import discord as words


class Pings:
    def __init__(self, house: House, channel_id: int) -> None:
        self._house = house
        self._channel_id = channel_id
        self._standing: dict[str, Letter] = {}

    def update(self, update: Update) -> list[int]:
        """Send the update's pings. Returns the ids of the messages that it takes down."""
        view, pings = update.view, update.pings
        awaited = {prompt.person.identity for prompt in view.prompts}
        awaited -= {ping.person.identity for ping in pings}
        over = [self._standing.pop(each) for each in list(self._standing) if each not in awaited]
        for letter in over:
            self._house.post.withdraw(self._channel_id, letter)
        for ping in pings:
            self._send(view, ping)
        return [letter.message_id for letter in over if letter.message_id]

    def _send(self, view: TableView, ping: Ping) -> None:
        user = snowflake(ping.person.identity)
        text = words.PING(user=user, text=ping.text).render(self._house.style())
        letter = Letter(text, controls.for_ping(view, ping.reason), pings=user)
        if ping.reason in (Reason.TURN, Reason.HURRY):
            self._standing[ping.person.identity] = letter
        self._house.post.send(Address(self._channel_id), letter)
