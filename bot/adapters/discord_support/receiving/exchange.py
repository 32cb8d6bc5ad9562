"""Runs the command of an interaction, and answers on the table, in a personal message or apart."""

from msgspec.structs import replace

from bot.adapters.discord_support.personal.message import PersonalMessage
from bot.adapters.discord_support.receiving.runner import CommandRunner, Sender
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui import chip_panel
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import offered
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.adapters.discord_support.ui.table_kinds import only_personal
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Invocation
from bot.api.views.puzzle import SharedResult
from bot.api.views.table import TableView
from bot.render import words

_PICKS_CHIPS = (ActionType.PANEL, ActionType.ADD)


class Exchange:
    """One interaction, from its arrival to its answer."""

    def __init__(self, runner: CommandRunner, responder: Responder, sender: Sender) -> None:
        self.runner, self.context, self.tables = runner, runner.context, runner.tables
        self.responder, self.interaction = responder, responder.interaction
        self.sender, self.identity = sender, sender.who.identity
        self.clicked = self.interaction.message
        self._on_ephemeral = bool(self.clicked and self.clicked.flags.ephemeral)
        self._on_table = bool(self.clicked) and not self._on_ephemeral

    async def command(self, invocation: Invocation) -> None:
        with self.tables.personal.of(self.identity, self.interaction.guild_id) as personal:
            personal.plays_on_table = self._on_table
            on_personal = self.clicked and personal.sent and self.clicked.id == personal.sent.id
            if on_personal or self.runner.commands[invocation.command].about_hand:
                await self._show(personal, await self._run(invocation), picked=None)
                return
        await self.send(await self._run(invocation))

    async def button(self, action: Action) -> None:
        """Handle a button that holds no command, such as Play or a chip."""
        with self.tables.personal.of(self.identity, self.interaction.guild_id) as personal:
            # Prefer the player's own view, because a crowd's may be up to two seconds old.
            own = personal.side.view if personal.side and personal.shows(action.table) else None
            view = own or self.tables.view(self.interaction.channel_id, action.table)
            if view is None and action.table and self.interaction.guild_id is None:
                await self.tables.wake_table(action.table)
                view = self.tables.view(None, action.table)
            total, secret = chip_panel.read(action)
            live = self.tables.live.get(self.interaction.channel_id or 0)
            if view is None and live and live.view is None and self._on_table:
                # The table has been cut off since it was loaded. The reply to a command says why.
                await self.send(await self._run(Invocation("join", {}, action.table)))
            elif view is None:
                await self.refuse(words.discord.OUTDATED())
            elif action.type is ActionType.STAKE:
                reply = await self._run(Invocation("bet", {"amount": decimal(total)}, view.id))
                await self._show(personal, reply, None if reply.ok else total)
            elif action.type is ActionType.SHARE_HAND:
                why_not = self.runner.why_not_share
                await self.tables.private_hands.share(self.responder, personal, view, why_not)
            elif _takes_a_seat(action, view, self.identity):
                reply = await self._run(Invocation("join", {}, view.id))
                await self._show(personal, reply, total or None)
            else:
                picked = total if action.type in _PICKS_CHIPS else None
                extras = Extras(picked=picked, secret=secret)
                await self.tables.personal.answer(self.responder, personal, view, extras)

    async def send(self, reply: Reply) -> None:
        """Give a reply a message of its own."""
        if isinstance(reply.puzzle, SharedResult):
            await self._share(reply, reply.puzzle)
        elif reply.aloud:
            await self._send_with_line(reply, reply.aloud)
        elif reply.text or reply.picture:
            await self.responder.send(await self._message_of(reply))

    async def send_in_place(self, reply: Reply) -> None:
        """Replace the clicked message with a reply's layout, unless others can see that message."""
        message = await self._message_of(reply)
        unseen = self._on_ephemeral or (self.clicked and self.interaction.guild is None)
        if not (unseen and message.layout and await self.responder.edit(message.layout)):
            await self.responder.send(message)

    async def refuse(self, text: Phrase) -> None:
        await self.send(Reply(text, ok=False))

    async def _message_of(self, reply: Reply) -> OutgoingMessage:
        style, in_server = self.context.style_for(self.identity), self.interaction.guild is not None
        return await OutgoingMessage.of(reply, style, shareable=in_server)

    async def _send_with_line(self, reply: Reply, line: Phrase) -> None:
        """The public line goes first, unless a deferral has made the first answer a private one."""
        style = self.context.style_at(self.interaction.channel_id, self.interaction.guild_id)
        messages = [(OutgoingMessage(line, style), True), (await self._message_of(reply), False)]
        for message, public in messages if self.responder.open else reversed(messages):
            await self.responder.send(message, public=public)

    async def _share(self, reply: Reply, result: SharedResult) -> None:
        """Post a result as the interaction's own answer. Any notes are for the sender alone."""
        interaction, notes = self.interaction, result.notes
        if refusal := await self.runner.why_not_share(interaction, result.day):
            notes = (refusal, *notes)
        else:
            style = self.context.style_at(interaction.channel_id, interaction.guild_id)
            public = replace(reply, puzzle=replace(result, notes=()))
            message = await OutgoingMessage.of(public, style)
            if not (self.clicked or self.responder.open):
                # A slash command that was deferred must have a private answer before a public one.
                await self.responder.send(message)
            await self.responder.send(message, public=True)
        if notes:
            await self.send(Reply(words.general.LINES(lines=notes)))

    async def _run(self, invocation: Invocation) -> Reply:
        """Run the command. A click on a table that gets no other answer redraws the table."""
        channel_id = self.interaction.channel_id if self.interaction.guild else None
        live = self.tables.message_in(channel_id, self.identity)
        if not (live and self.clicked and live.answers_clicks_on(self.clicked.id)):
            return await self.runner.run(self.sender, invocation)
        with live.handling(self.responder):
            reply = await self.runner.run(self.sender, invocation)
            own_answer = reply.text or reply.picture or only_personal(reply.view)
            # Ask again, because the command may have turned the table into a crowd.
            if not own_answer and live.answers_clicks_on(self.clicked.id):
                await live.respond_to(self.responder)
            return reply

    async def _show(self, personal: PersonalMessage, reply: Reply, picked: int | None) -> None:
        """Show a reply in the personal message if it belongs there, or else on its own."""
        messages, channel_id, own = self.tables.personal, self.interaction.channel_id, reply.view
        shown = self.tables.view(channel_id, reply.table) if reply.table else None
        view = own if own and not (shown and shown.serial > own.serial) else shown
        has_layout = reply.sheet or reply.puzzle
        if view is None or has_layout or not self._belongs_in_hand(personal, view, reply):
            await self.send(reply)
        elif reply.text or only_personal(view) or not (self.clicked and self._on_table):
            # Where others play too, the hand may be drawn afresh before its note has been read.
            apart = reply.lasting and not only_personal(view)
            extras = Extras(None if apart else reply.text, offered(reply), picked)
            await messages.answer(self.responder, personal, view, extras)
            if apart:
                await self.send(Reply(reply.text))
        elif view.crowded and not personal.lasts_below(channel_id, self.clicked.id):
            # A crowd's table does not show the player's hand, so they need a message below it.
            await messages.answer(self.responder, personal, view, Extras())
        else:
            messages.point(personal, view)
            personal.extras = Extras()

    def _belongs_in_hand(self, personal: PersonalMessage, view: TableView, reply: Reply) -> bool:
        if only_personal(view):
            return True
        if self.interaction.guild is None:  # in DMs, a `DmPrompt` follows the table
            return personal.shows(view.id) and self._on_ephemeral
        wanted = reply.text or view.crowded or self._on_ephemeral
        return personal.shows(view.id) or bool(wanted and view.seats_of(self.identity))


def _takes_a_seat(action: Action, view: TableView, identity: str) -> bool:
    """Play takes a seat, and so does picking chips for someone who has none yet."""
    picks_without_seat = action.type in _PICKS_CHIPS and not view.seats_of(identity)
    return (action.type is ActionType.PLAY or picks_without_seat) and view.may_join(identity)
