"""Clicks on a sheet: turning its pages, sharing it, and changing a setting."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from discord import InteractionType
from msgspec import structs

from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving.runner import CommandRunner, Sender
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui import setting_forms
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.api.replies import Reply, Settings
from bot.render import words


class SheetClicks:
    def __init__(self, context: Context, runner: CommandRunner) -> None:
        self._context, self._runner = context, runner

    async def received(self, responder: Responder, sender: Sender, action: Action) -> None:
        data: Mapping[str, Any] = responder.interaction.data or {}
        if action.type is ActionType.SHARE_SHEET:
            await self._share(responder, sender, action)
            return
        line = data["values"][0] if action.type is ActionType.MENU else action.text
        submitted = responder.interaction.type is InteractionType.modal_submit
        if submitted:
            line += f" {setting_forms.entered(data)}"
        reply = await self._run(sender, line, action.table)
        if action.type is ActionType.CHANGE_SETTING and not submitted and responder.open:
            match reply.sheet and reply.sheet.parts:
                case (Settings((setting,)),):
                    style = self._context.style_for(sender.who.identity)
                    await responder.open_dialog(setting_forms.dialog(setting, action, style))
                    return
        await self._show(responder, reply)

    async def _run(self, sender: Sender, line: str, table: int | None) -> Reply:
        """Run a button's command with the rights of whoever clicked, as if they had typed it."""
        invocation = self._context.service.parse(line)
        if invocation is None:
            return Reply(words.discord.OUTDATED(), ok=False)
        return await self._runner.run(sender, structs.replace(invocation, table=table))

    async def _show(self, responder: Responder, reply: Reply) -> None:
        """Replace the clicked sheet with the reply, or send a new message if others can see it."""
        clicked, in_server = responder.interaction.message, responder.interaction.guild is not None
        style = self._context.style_for(key(responder.interaction.user.id))
        message = await OutgoingMessage.of(reply, style, shareable=in_server)
        private = clicked is not None and (clicked.flags.ephemeral or not in_server)
        if not (private and message.layout and await responder.edit(message.layout)):
            await responder.send(message)

    async def _share(self, responder: Responder, sender: Sender, action: Action) -> None:
        if refusal := await self._runner.why_not_share(responder.interaction):
            reply = Reply(refusal, ok=False)
        else:
            reply = await self._run(replace(sender, hidden=False), action.text, action.table)
        style = self._context.style_for(sender.who.identity)
        if reply.ok:
            interaction = responder.interaction
            style = self._context.style_at(interaction.channel_id, interaction.guild_id)
        byline, pictures = (
            words.discord_sheets.SHARED_BY(who=sender.who.name),
            sender.granted.attach_files,
        )
        message = await OutgoingMessage.of(reply, style, pictures=pictures, byline=byline)
        if message.layout:
            message.layout = replace(message.layout, rows=())
        await responder.send(message, public=reply.ok)
