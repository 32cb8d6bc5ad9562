"""Slash commands, their completions, clicks and dialogs."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType
from discord.app_commands import Choice

from bot.adapters.discord_support.client.errors import REQUEST_ERRORS
from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.outlet import LiveTables
from bot.adapters.discord_support.receiving import parsing, slash
from bot.adapters.discord_support.receiving.playing import Playing
from bot.adapters.discord_support.receiving.runner import CommandRunner, Sender
from bot.adapters.discord_support.receiving.sheet_clicks import SheetClicks
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import dialog
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Invocation
from bot.render import words

log = logging.getLogger(__name__)

_MOST_CHOICES = 25


class Interactions:
    def __init__(self, context: Context, runner: CommandRunner, tables: LiveTables) -> None:
        self._context = context
        self._service = context.service
        self._runner = runner
        self._playing = Playing(runner, tables, self._reply)
        self._sheets = SheetClicks(context, runner)

    async def received(self, interaction: discord.Interaction) -> None:
        if interaction.type is InteractionType.autocomplete:
            await self._complete(interaction)
            return
        responder = Responder(self._context.connection, interaction)
        try:
            sender = _sender(interaction)
            self._service.heard(sender.who, sender.where)
            if interaction.type is InteractionType.application_command:
                await self._slash(responder, sender)
            else:
                await self._click(responder, sender)
        except Exception:
            log.exception("An interaction failed")
            await self._refuse(responder, words.general.FAILED())
        finally:
            await responder.finish()

    async def _complete(self, interaction: discord.Interaction) -> None:
        typed = slash.read(_data(interaction))
        values: list[str] = []
        try:
            invocation = Invocation(typed.command, typed.args)
            values = self._service.suggest(_sender(interaction).where, invocation, typed.focused)
        finally:
            choices = [Choice(name=each, value=each) for each in values if 0 < len(each) <= 100]
            # A failure needs no retry, since the next keystroke asks again.
            with suppress(*REQUEST_ERRORS):
                async with self._context.connection.time_limit():
                    await interaction.response.autocomplete(choices[:_MOST_CHOICES])

    async def _slash(self, responder: Responder, sender: Sender) -> None:
        typed = slash.read(_data(responder.interaction))
        if typed.command not in self._runner.commands:
            await self._refuse(responder, words.discord.OUTDATED())
            return
        if typed.clashing:
            await self._refuse(responder, words.discord_sheets.GIVEN_TWICE(options=typed.clashing))
            return
        invocation = Invocation(typed.command, typed.args)
        await self._playing.command(responder, sender, invocation)

    async def _click(self, responder: Responder, sender: Sender) -> None:
        action = Action.read(_data(responder.interaction)["custom_id"])
        if action and action.type is ActionType.DO:
            await self._command_button(responder, sender, action)
        elif self._service.is_banned(sender.who, sender.where):
            # Any command will do: the service refuses it, and tells the sender of the ban once.
            await self._playing.command(responder, sender, Invocation("join"))
        elif action and action.type is ActionType.ASK:
            await self._command_button(responder, sender, action)
        elif action and action.on_sheet:
            await self._sheets.received(responder, sender, action)
        elif action:
            await self._playing.button(responder, sender, action)
        else:
            await self._refuse(responder, words.discord.OUTDATED())

    async def _command_button(self, responder: Responder, sender: Sender, action: Action) -> None:
        invocation = self._service.parse(action.text)
        if invocation is None:
            await self._refuse(responder, words.discord.OUTDATED())
            return
        command = self._runner.commands[invocation.command]
        args = {**invocation.args, **_fields(_data(responder.interaction))}
        lacking = [arg for arg in command.args if arg.name not in args]
        asked = lacking[:1] if action.type is ActionType.ASK else [a for a in lacking if a.required]
        if asked and responder.interaction.type is InteractionType.component:
            await responder.open_dialog(dialog(command, asked, action, self._style(responder)))
            return
        invocation = Invocation(command.name, args, invocation.table or action.table, action.seen)
        await self._playing.command(responder, sender, invocation)

    async def _reply(self, responder: Responder, reply: Reply) -> None:
        if reply.text or reply.picture:
            style, in_server = self._style(responder), responder.interaction.guild is not None
            await responder.send(await OutgoingMessage.of(reply, style, shareable=in_server))

    def _style(self, responder: Responder) -> Markdown:
        return self._context.style_for(key(responder.interaction.user.id))

    async def _refuse(self, responder: Responder, text: Phrase) -> None:
        await self._reply(responder, Reply(text, ok=False))


def _data(interaction: discord.Interaction) -> Mapping[str, Any]:
    return interaction.data or {}


def _fields(data: Mapping[str, Any]) -> dict[str, str]:
    """What was entered in a dialog."""
    inputs = (label["component"] for label in data.get("components", ()))
    return {field["custom_id"]: field["value"].strip() for field in inputs}


def _sender(interaction: discord.Interaction) -> Sender:
    users = _data(interaction).get("resolved", {}).get("users", {})
    return Sender(
        parsing.who(interaction.user, interaction.permissions, str(interaction.locale)),
        parsing.where(interaction.guild, interaction.channel_id, interaction.channel),
        interaction.channel,
        interaction.app_permissions,
        hidden=True,
        user=interaction.user,
        mentioned={
            int(id): user.get("global_name") or user["username"] for id, user in users.items()
        },
    )
