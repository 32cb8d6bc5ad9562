"""Which of a channel's players follow its table in their direct messages."""

from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.tables.dm_hand import DmHand
from bot.api.views.table import Person, TableView


class DmHands:
    def __init__(self, context: Context, channel_id: int) -> None:
        self.by_identity: dict[str, DmHand] = {}
        self._context = context
        self._channel_id = channel_id

    def follow(self, view: TableView, guild_id: int | None) -> None:
        for prompt in view.prompts:
            if prompt.private:
                self._hand_of(prompt.person, guild_id)
        hands = self.by_identity.items()
        self.by_identity = {identity: hand for identity, hand in hands if hand.follow(view)}

    def played_in_dm(self, identity: str, view: TableView, guild_id: int | None) -> None:
        """Follow the round of a player who has just played from their DMs."""
        seats = view.seats_of(identity)
        if seats and (hand := self._hand_of(seats[0].person, guild_id)):
            hand.played_in_dm, hand.answered_elsewhere = True, False
            hand.follow(view)

    def _hand_of(self, person: Person, guild_id: int | None) -> DmHand | None:
        """Made if need be. None for someone who plays from another of the table's channels."""
        if person.channel != key(self._channel_id):
            return None
        if person.identity not in self.by_identity:
            url = self._context.connection.channel(self._channel_id, guild_id).jump_url
            self.by_identity[person.identity] = DmHand(self._context, person, url)
        return self.by_identity[person.identity]
