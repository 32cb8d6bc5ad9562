"""The commands and buttons with which people play, answered on the table or in their own hand."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving.dispatcher import Dispatcher, Sender
from bot.adapters.discord_support.receiving.sharing import Sharing
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.tables.outlet import LiveTables
from bot.adapters.discord_support.tables.own_hand import OwnHand
from bot.adapters.discord_support.ui import chip_panel, tournament_buttons
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import offered
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide
from bot.api.amounts import decimal
from bot.api.replies import Reply
from bot.api.requests import Invocation
from bot.api.views.table import TableView
from bot.render import words

SendReply = Callable[[Responder, Reply], Awaitable[None]]


class Playing:
    def __init__(
        self,
        context: Context,
        dispatcher: Dispatcher,
        tables: LiveTables,
        sharing: Sharing,
        send: SendReply,
    ) -> None:
        """`send` gives a reply a message of its own."""
        self._context = context
        self._dispatcher = dispatcher
        self._tables = tables
        self._sharing = sharing
        self._send = send

    async def command(self, responder: Responder, sender: Sender, invocation: Invocation) -> None:
        with self._hand(responder) as hand:
            hand.plays_on_table = _is_on_table(responder.interaction)
            clicked = responder.interaction.message
            on_hand = bool(clicked and hand.message and clicked.id == hand.message.id)
            if on_hand or self._dispatcher.commands[invocation.command].about_hand:
                await self._show(responder, hand, await self._run(responder, sender, invocation))
                return
        await self._send(responder, await self._run(responder, sender, invocation))

    async def button(self, responder: Responder, sender: Sender, action: Action) -> None:
        """One that stands for no command of its own."""
        with self._hand(responder) as hand:
            view = self._view(responder, hand, action.table)
            total = chip_panel.total_of(action)
            if view is None:
                await self._send(responder, Reply(words.discord.OUTDATED(), ok=False))
            elif action.type is ActionType.STAKE:
                bet = Invocation("bet", {"amount": decimal(total)}, view.id)
                reply = await self._run(responder, sender, bet)
                await self._show(responder, hand, reply, None if reply.ok else total)
            elif action.type is ActionType.SHOW_HAND:
                await self._share(responder, hand, view)
            elif _takes_a_seat(action, view, hand.identity):
                reply = await self._run(responder, sender, Invocation("join", {}, view.id))
                await self._show(responder, hand, reply, total or None)
            elif action.type is ActionType.ADD:
                secret = tournament_buttons.SECRET in action.text
                await self._answer(responder, hand, view, Extras(picked=total, secret=secret))
            else:
                picked = 0 if action.type is ActionType.PANEL else None
                await self._answer(responder, hand, view, Extras(picked=picked))

    def _hand(self, responder: Responder) -> OwnHand:
        interaction = responder.interaction
        return self._tables.hands.of(key(interaction.user.id), interaction.guild_id)

    def _view(self, responder: Responder, hand: OwnHand, table_id: int | None) -> TableView | None:
        """A crowd's view may lack the last two seconds, which the player's own has."""
        if hand.side and hand.shows(table_id):
            return hand.side.view
        return self._tables.view(responder.interaction.channel_id, table_id)

    async def _run(self, responder: Responder, sender: Sender, invocation: Invocation) -> Reply:
        """The response to a click on a live message is its private answer, or else the redraw."""
        interaction = responder.interaction
        live = self._tables.message_in(interaction.channel_id, interaction.user, interaction.guild)
        if not (live and interaction.message and live.answers_clicks_on(interaction.message.id)):
            return await self._dispatcher.run(sender, invocation)
        with live.handling(responder):
            reply = await self._dispatcher.run(sender, invocation)
            # The command may have made a crowd of the table, whose clicks are answered in private.
            if not _has_own_answer(reply) and live.answers_clicks_on(interaction.message.id):
                await live.respond_to(responder)
            return reply

    async def _show(
        self, responder: Responder, hand: OwnHand, reply: Reply, picked: int | None = None
    ) -> None:
        interaction = responder.interaction
        shown = self._tables.view(interaction.channel_id, reply.table) if reply.table else None
        own = reply.view
        view = own if own and not (shown and shown.serial > own.serial) else shown
        if view is None or reply.sheet or not _belongs_in_hand(interaction, hand, view, reply):
            await self._send(responder, reply)
        elif _is_on_table(interaction) and not (reply.text or view.private):
            await self._after_click_on_table(responder, hand, view)
        else:
            await self._answer(responder, hand, view, Extras(reply.text, offered(reply), picked))

    async def _after_click_on_table(
        self, responder: Responder, hand: OwnHand, view: TableView
    ) -> None:
        """A table of seven shows the hand itself. A crowd's cannot."""
        interaction = responder.interaction
        assert interaction.message
        if view.crowded and not hand.lasts_below(interaction.channel_id, interaction.message.id):
            await self._answer(responder, hand, view, Extras())
        else:
            self._tables.hands.point(hand, view)
            hand.extras = Extras()

    async def _answer(
        self, responder: Responder, hand: OwnHand, view: TableView, extras: Extras
    ) -> None:
        self._tables.hands.point(hand, view)
        hand.extras = replace(extras, shared=hand.extras.shared, notices=hand.extras.notices)
        await hand.answer(responder, in_place=_is_replaceable(responder.interaction, view))

    async def _share(self, responder: Responder, hand: OwnHand, view: TableView) -> None:
        interaction, side = responder.interaction, OwnSide(view, hand.identity)
        self._tables.hands.point(hand, view)
        if hand.extras.shared or not (side.seats and side.results):
            await self._answer(responder, hand, view, Extras())
            return
        hand.extras = Extras(shared=True)  # at once, so that a second press finds it so
        if refusal := await self._sharing.refusal(interaction):
            hand.extras.shared = False
            await self._answer(responder, hand, view, Extras(refusal))
        else:
            style = self._context.style_at(interaction.channel_id, interaction.guild_id)
            await responder.post(side.shared(style))
            await hand.answer(responder, in_place=False)


def _has_own_answer(reply: Reply) -> bool:
    return bool(reply.text or reply.picture or (reply.view and reply.view.private))


def _takes_a_seat(action: Action, view: TableView, identity: str) -> bool:
    if action.type is ActionType.PLAY:
        return view.may_join(identity)
    picks_chips = action.type in (ActionType.PANEL, ActionType.ADD)
    return picks_chips and not (view.in_tournament or view.seats_of(identity))


def _is_on_table(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and not interaction.message.flags.ephemeral)


def _is_replaceable(interaction: discord.Interaction, view: TableView) -> bool:
    """Whether the click was on a message that nobody else sees, and that no table keeps current."""
    clicked = interaction.message
    return bool(clicked and (clicked.flags.ephemeral or (view.private and not interaction.guild)))


def _belongs_in_hand(
    interaction: discord.Interaction, hand: OwnHand, view: TableView, reply: Reply
) -> bool:
    if view.private or (hand.shows(view.id) and _is_replaceable(interaction, view)):
        return True
    if interaction.guild is None:
        return False  # a table is followed there by a `DmHand`
    if hand.shows(view.id):
        return True
    wanted = reply.text or view.crowded or _is_replaceable(interaction, view)
    return bool(wanted and view.seats_of(hand.identity))
