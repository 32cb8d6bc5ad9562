"""Slash commands, their completions, clicks and dialogs."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord import InteractionType
from discord.app_commands import Choice
from msgspec import structs

from bot.adapters.discord_support.client.errors import REQUEST_ERRORS
from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.receiving import parsing, slash_input
from bot.adapters.discord_support.receiving.exchange import Exchange
from bot.adapters.discord_support.receiving.runner import CommandRunner, Sender
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui import picker, setting_forms
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import ID_LIMIT, dialog
from bot.api.replies import Reply, Settings
from bot.api.requests import Invocation
from bot.render import words

log = logging.getLogger(__name__)

_MOST_CHOICES = 25
Data = Mapping[str, Any]


async def received(runner: CommandRunner, interaction: discord.Interaction) -> None:
    context = runner.context
    data: Data = interaction.data or {}
    if interaction.type is InteractionType.autocomplete:
        await _complete(runner, interaction, data)
        return
    responder = Responder(context.connection, interaction)
    try:
        sender = _sender(interaction, data)
        await runner.tables.wake(sender.who.identity, sender.where)
        context.service.heard(sender.who, sender.where)
        handle = _slash if interaction.type is InteractionType.application_command else _click
        await handle(Exchange(runner, responder, sender), data)
    except Exception:
        log.exception("An interaction failed")
        style = context.style_for(key(interaction.user.id))
        await responder.send(OutgoingMessage(words.general.FAILED(), style))
    finally:
        if not interaction.client.is_closed():  # A stop may come while a move awaits its commit.
            await responder.finish()


async def _complete(runner: CommandRunner, interaction: discord.Interaction, data: Data) -> None:
    values: list[str] = []
    try:
        sender = _sender(interaction, data)
        await runner.tables.wake(sender.who.identity, sender.where)
        values = _completions(runner, sender, slash_input.read(data, runner.rows))
    finally:
        choices = [Choice(name=each, value=each) for each in values if 0 < len(each) <= 100]
        # A failure needs no retry, since the next keystroke asks again.
        with suppress(*REQUEST_ERRORS):
            async with runner.context.connection.time_limit():
                await interaction.response.autocomplete(choices[:_MOST_CHOICES])


def _completions(runner: CommandRunner, sender: Sender, typed: slash_input.SlashInput) -> list[str]:
    args, focused = typed.args, typed.focused
    if typed.line and (declared := runner.commands[typed.command].args):
        # A row's `value` starts with the first argument of the command that was chosen.
        first, start = declared[0], args.get(picker.VALUE, "")
        if first.choices:
            return [word for word in first.choices if word.startswith(start.lower())]
        args, focused = {first.name: start}, first.name
    return runner.context.service.suggest(sender.where, Invocation(typed.command, args), focused)


async def _slash(exchange: Exchange, data: Data) -> None:
    typed = slash_input.read(data, exchange.runner.rows)
    if typed.command not in exchange.runner.commands:
        await exchange.refuse(words.discord.OUTDATED())
    elif typed.clashing:
        await exchange.refuse(words.discord_sheets.GIVEN_TWICE(options=typed.clashing))
    elif not typed.line:
        await exchange.command(Invocation(typed.command, typed.args))
    elif (read := exchange.context.service.parse(typed.line)) and read.command == typed.command:
        await _ask_or_run(exchange, Action(ActionType.DO, typed.line), data)
    else:
        usage = exchange.runner.commands[typed.command].syntax()
        await exchange.refuse(words.general.USAGE(usage=usage))


async def _click(exchange: Exchange, data: Data) -> None:
    action, sender = Action.read(data["custom_id"]), exchange.sender
    if action and action.type is ActionType.DO:
        await _ask_or_run(exchange, action, data)
    elif exchange.context.service.is_banned(sender.who, sender.where):
        # Any command will do: the service refuses it, and tells the sender of the ban once.
        await exchange.command(Invocation("join"))
    elif action is None:
        await exchange.refuse(words.discord.OUTDATED())
    elif action.type is ActionType.ASK:
        await _ask_or_run(exchange, action, data)
    elif action.type is ActionType.ANSWER:
        await exchange.send_in_place(await _run_line(exchange, sender, action.text, action))
    elif action.type is ActionType.SHARE_SHEET:
        await _share_sheet(exchange, action)
    elif action.on_sheet:
        await _sheet_button(exchange, action, data)
    else:
        await exchange.button(action)


async def _ask_or_run(exchange: Exchange, action: Action, data: Data) -> None:
    """Run the action's command, or first open a dialog for the arguments that it lacks."""
    invocation = exchange.context.service.parse(action.text)
    if invocation is None:
        await exchange.refuse(words.discord.OUTDATED())
        return
    command = exchange.runner.commands[invocation.command]
    entered = (label["component"] for label in data.get("components", ()))
    args = {**invocation.args, **{field["custom_id"]: field["value"].strip() for field in entered}}
    lacking = [arg for arg in command.args if arg.name not in args]
    asked = lacking[:1] if action.type is ActionType.ASK else [a for a in lacking if a.required]
    submitted = exchange.interaction.type is InteractionType.modal_submit
    if asked and not submitted and len(action.custom_id) <= ID_LIMIT:
        style = exchange.context.style_for(exchange.identity)
        await exchange.responder.open_dialog(dialog(command, asked, action, style))
    else:
        table = invocation.table or action.table
        await exchange.command(Invocation(command.name, args, table, action.seen))


async def _sheet_button(exchange: Exchange, action: Action, data: Data) -> None:
    """Replace the clicked sheet with the reply, or send a new message if others can see it."""
    interaction, responder = exchange.interaction, exchange.responder
    line = data["values"][0] if action.type is ActionType.MENU else action.text
    if submitted := interaction.type is InteractionType.modal_submit:
        line += f" {setting_forms.entered(data)}"
    reply = await _run_line(exchange, exchange.sender, line, action)
    if action.type is ActionType.CHANGE_SETTING and not submitted and responder.open:
        match reply.sheet and reply.sheet.parts:
            case (Settings((setting,)),):
                style = exchange.context.style_for(exchange.identity)
                await responder.open_dialog(setting_forms.dialog(setting, action, style))
                return
    await exchange.send_in_place(reply)


async def _share_sheet(exchange: Exchange, action: Action) -> None:
    context, interaction, sender = exchange.context, exchange.interaction, exchange.sender
    if refusal := await exchange.runner.why_not_share(interaction):
        reply = Reply(refusal, ok=False)
    else:
        reply = await _run_line(exchange, replace(sender, hidden=False), action.text, action)
    public_style = context.style_at(interaction.channel_id, interaction.guild_id)
    style = public_style if reply.ok else context.style_for(exchange.identity)
    byline = words.discord_sheets.SHARED_BY(who=sender.who.name)
    pictures = sender.granted.attach_files
    message = await OutgoingMessage.of(reply, style, pictures=pictures, byline=byline)
    message.layout = message.layout and replace(message.layout, rows=())
    await exchange.responder.send(message, public=reply.ok)


async def _run_line(exchange: Exchange, sender: Sender, line: str, action: Action) -> Reply:
    """Run a card's command with the rights of whoever clicked, as if they had typed it."""
    invocation = exchange.context.service.parse(line)
    if invocation is None:
        return Reply(words.discord.OUTDATED(), ok=False)
    invocation = structs.replace(invocation, table=action.table, seen=action.seen)
    return await exchange.runner.run(sender, invocation)


def _sender(interaction: discord.Interaction, data: Data) -> Sender:
    user, channel, granted = interaction.user, interaction.channel, interaction.app_permissions
    who = parsing.who(user, interaction.permissions, str(interaction.locale))
    where = parsing.where(interaction.guild, interaction.channel_id, channel)
    users = data.get("resolved", {}).get("users", {})
    names = {int(id): each.get("global_name") or each["username"] for id, each in users.items()}
    return Sender(who, where, user, channel, granted, names, hidden=True)
