"""The commands and buttons with which people play, answered on the table or in their own hand."""

from collections.abc import Awaitable, Callable

import discord

from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.outlet import LiveTables
from bot.adapters.discord_support.personal.message import PersonalMessage
from bot.adapters.discord_support.receiving.runner import CommandRunner, Sender
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui import chip_panel
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import offered
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.api.amounts import decimal
from bot.api.replies import Reply
from bot.api.requests import Invocation
from bot.api.views.table import TableView
from bot.render import words

_PICKS_CHIPS = (ActionType.PANEL, ActionType.ADD)
SendReply = Callable[[Responder, Reply], Awaitable[None]]


class Playing:
    def __init__(self, runner: CommandRunner, tables: LiveTables, send: SendReply) -> None:
        """`send` gives a reply a message of its own."""
        self._runner, self._tables, self._send = runner, tables, send
        self._messages, self._private_hands = tables.personal, tables.private_hands

    async def command(self, responder: Responder, sender: Sender, invocation: Invocation) -> None:
        with self._personal(responder) as personal:
            personal.plays_on_table = _is_on_table(responder.interaction)
            clicked = responder.interaction.message
            on_personal = bool(clicked and personal.sent and clicked.id == personal.sent.id)
            if on_personal or self._runner.commands[invocation.command].about_hand:
                reply = await self._run(responder, sender, invocation)
                await self._show(responder, personal, reply)
                return
        await self._send(responder, await self._run(responder, sender, invocation))

    async def button(self, responder: Responder, sender: Sender, action: Action) -> None:
        """Handle a button that holds no command, such as Play or a chip."""
        with self._personal(responder) as personal:
            view = self._view(responder, personal, action.table)
            total, secret = chip_panel.read(action)
            if view is None:
                await self._send(responder, Reply(words.discord.OUTDATED(), ok=False))
            elif action.type is ActionType.STAKE:
                bet = Invocation("bet", {"amount": decimal(total)}, view.id)
                reply = await self._run(responder, sender, bet)
                await self._show(responder, personal, reply, None if reply.ok else total)
            elif action.type is ActionType.SHARE_HAND:
                why_not = self._runner.why_not_share
                await self._private_hands.share(responder, personal, view, why_not)
            elif _takes_a_seat(action, view, personal.identity):
                reply = await self._run(responder, sender, Invocation("join", {}, view.id))
                await self._show(responder, personal, reply, total or None)
            else:
                extras = Extras(
                    picked=total if action.type in _PICKS_CHIPS else None, secret=secret
                )
                if not await self._private_hands.answer(responder, personal, view, extras):
                    await self._answer(responder, personal, view, extras)

    def _personal(self, responder: Responder) -> PersonalMessage:
        interaction = responder.interaction
        return self._messages.of(key(interaction.user.id), interaction.guild_id)

    def _view(
        self, responder: Responder, personal: PersonalMessage, table_id: int | None
    ) -> TableView | None:
        """Prefer the player's own view, because a crowd's may be up to two seconds old."""
        if personal.side and personal.shows(table_id):
            return personal.side.view
        return self._tables.view(responder.interaction.channel_id, table_id)

    async def _run(self, responder: Responder, sender: Sender, invocation: Invocation) -> Reply:
        """Run the command. A click on a table that gets no other answer redraws the table."""
        interaction = responder.interaction
        live = self._tables.message_in(interaction.channel_id, interaction.user, interaction.guild)
        if not (live and interaction.message and live.answers_clicks_on(interaction.message.id)):
            return await self._runner.run(sender, invocation)
        with live.handling(responder):
            reply = await self._runner.run(sender, invocation)
            own_answer = reply.text or reply.picture or self._private_hands.shown_by(reply)
            # Ask again, because the command may have turned the table into a crowd.
            if not own_answer and live.answers_clicks_on(interaction.message.id):
                await live.respond_to(responder)
            return reply

    async def _show(
        self,
        responder: Responder,
        personal: PersonalMessage,
        reply: Reply,
        picked: int | None = None,
    ) -> None:
        """Show a reply in the personal message if it belongs there, or else on its own."""
        interaction = responder.interaction
        shown = self._tables.view(interaction.channel_id, reply.table) if reply.table else None
        own = reply.view
        view = own if own and not (shown and shown.serial > own.serial) else shown
        extras = Extras(reply.text, offered(reply), picked)
        if view is None or reply.sheet:
            await self._send(responder, reply)
        elif await self._private_hands.answer(responder, personal, view, extras):
            return
        elif not _belongs_in_hand(interaction, personal, view, reply):
            await self._send(responder, reply)
        elif _is_on_table(interaction) and not reply.text:
            await self._after_click_on_table(responder, personal, view)
        else:
            await self._answer(responder, personal, view, extras)

    async def _after_click_on_table(
        self, responder: Responder, personal: PersonalMessage, view: TableView
    ) -> None:
        """A crowd's table does not show the player's hand, so they need a message below it."""
        interaction = responder.interaction
        assert interaction.message
        in_sight = personal.lasts_below(interaction.channel_id, interaction.message.id)
        if view.crowded and not in_sight:
            await self._answer(responder, personal, view, Extras())
        else:
            self._messages.point(personal, view)
            personal.extras = Extras()

    async def _answer(
        self, responder: Responder, personal: PersonalMessage, view: TableView, extras: Extras
    ) -> None:
        in_place = _is_on_ephemeral(responder.interaction)
        await self._messages.answer(responder, personal, view, extras, in_place=in_place)


def _takes_a_seat(action: Action, view: TableView, identity: str) -> bool:
    """Play takes a seat, and so does picking chips for someone who has none yet."""
    picks_without_seat = action.type in _PICKS_CHIPS and not view.seats_of(identity)
    return (action.type is ActionType.PLAY or picks_without_seat) and view.may_join(identity)


def _is_on_table(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and not interaction.message.flags.ephemeral)


def _is_on_ephemeral(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


def _belongs_in_hand(
    interaction: discord.Interaction, personal: PersonalMessage, view: TableView, reply: Reply
) -> bool:
    if interaction.guild is None:  # in DMs, a `DmPrompt` follows the table
        return personal.shows(view.id) and _is_on_ephemeral(interaction)
    if personal.shows(view.id):
        return True
    wanted = reply.text or view.crowded or _is_on_ephemeral(interaction)
    return bool(wanted and view.seats_of(personal.identity))
