"""Private hands. Each is a table that is shown only in its player's personal message."""

from collections.abc import Awaitable, Callable

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.client.keys import OUTLET
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.personal.message import PersonalMessage
from bot.adapters.discord_support.personal.registry import PersonalMessages
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.components import offered
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.adapters.discord_support.ui.private_hand_layout import PrivateSide
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.table import TableView
from bot.api.views.updates import Update, Weight

_NOTICES = 3
_SHOWN_AS_NOTICE = (Weight.NOTICE, Weight.NEWS)


class PrivateHandMessages:
    def __init__(self, context: Context, messages: PersonalMessages) -> None:
        self.views: dict[int, TableView] = {}
        """The newest view of each private hand whose player is still seated, by its table's id."""
        self._places: dict[int, str] = {}
        self._context, self._messages = context, messages
        context.service.online(OUTLET, False)

    @staticmethod
    def shown_by(reply: Reply) -> bool:
        """Whether the reply is about a private hand, and so needs no table in the channel."""
        return bool(reply.view and reply.view.private)

    def online(self, online: bool) -> None:
        """Tell the service whether Discord can be reached, which starts or stops the clocks."""
        service = self._context.service
        for table_id, place in list(self._places.items()):
            if not service.has_table(place):  # the hand ended while no update could be delivered
                ended = replace(self.views[table_id], seats=(), prompts=(), open=False)
                self.show(place, Update(ended))
        service.online(OUTLET, online)

    def show(self, place: str, update: Update) -> None:
        """With no channel to post them in, pings and news go into the personal message."""
        view = update.view
        self.views[view.id], self._places[view.id] = view, place
        if not view.seats:
            del self.views[view.id], self._places[view.id]
        notices = [note.text for note in update.notes if note.weight in _SHOWN_AS_NOTICE]
        with_pings = replace(update, asides=update.asides + update.pings)
        self._messages.follow(with_pings, notices[-_NOTICES:])
        self._context.service.delivered(place, view.serial)

    async def answer(
        self, responder: Responder, message: PersonalMessage, view: TableView, extras: Extras
    ) -> bool:
        """Answer an interaction with the hand. For a public table, only return False."""
        if not view.private:
            return False
        clicked, in_dm = responder.interaction.message, responder.interaction.guild is None
        in_place = bool(clicked and (clicked.flags.ephemeral or in_dm))
        await self._messages.answer(responder, message, view, extras, in_place=in_place)
        return True

    async def send_by_dm(self, message: PersonalMessage, reply: Reply) -> bool:
        """Answer a typed command with the hand, and return whether Discord took the DM."""
        assert reply.view
        self._messages.point(message, reply.view)
        message.extras = Extras(reply.text, offered(reply), notices=message.extras.notices)
        return await message.send_by_dm()

    async def share(
        self,
        responder: Responder,
        message: PersonalMessage,
        view: TableView,
        why_not: Callable[[discord.Interaction], Awaitable[Phrase | None]],
    ) -> None:
        """Post the hand that has just ended for the channel to see, at most once."""
        interaction, side = responder.interaction, PrivateSide(view, message.identity)
        self._messages.point(message, view)
        if message.extras.shared or not (view.private and side.seats and side.results):
            await self.answer(responder, message, view, Extras())
            return
        # This is set before the first `await`, so that a second press cannot post a second copy.
        message.extras = Extras(shared=True)
        if refusal := await why_not(interaction):
            message.extras.shared = False
            await self.answer(responder, message, view, Extras(refusal))
        else:
            style = self._context.style_at(interaction.channel_id, interaction.guild_id)
            await responder.post(side.shared(style))
            await message.answer(responder, in_place=False)
