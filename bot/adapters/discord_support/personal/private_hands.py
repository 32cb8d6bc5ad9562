"""Private hands. Each is a table that is shown only in its player's personal message."""

from collections.abc import Awaitable, Callable

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.client.keys import OUTLET
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.personal.message import PersonalMessage
from bot.adapters.discord_support.personal.registry import PersonalMessages
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.adapters.discord_support.ui.private_hand_layout import PrivateSide
from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.api.views.updates import Update, Weight

_NOTICES = 3
_SHOWN_AS_NOTICE = (Weight.NOTICE, Weight.NEWS)
_WhyNot = Callable[[discord.Interaction], Awaitable[Phrase | None]]


class PrivateHandMessages:
    def __init__(self, context: Context, messages: PersonalMessages) -> None:
        self.views: dict[int, TableView] = {}
        """The newest view of each private hand whose player is still seated, by its table's id."""
        self._places: dict[int, str] = {}
        self._context, self._messages = context, messages
        context.service.online(OUTLET, False)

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

    async def share(
        self, responder: Responder, message: PersonalMessage, view: TableView, why_not: _WhyNot
    ) -> None:
        """Post the hand that has just ended for the channel to see, at most once."""
        interaction, side = responder.interaction, PrivateSide(view, message.identity)
        self._messages.point(message, view)
        if message.extras.shared or not (view.private and side.seats and side.results):
            await self._messages.answer(responder, message, view, Extras())
            return
        # This is set before the first `await`, so that a second press cannot post a second copy.
        message.extras = Extras(shared=True)
        if refusal := await why_not(interaction):
            message.extras.shared = False
            await self._messages.answer(responder, message, view, Extras(refusal))
        else:
            style = self._context.style_at(interaction.channel_id, interaction.guild_id)
            await responder.send_layout(side.shared(style), public=True)
            await message.answer(responder, in_place=False)
