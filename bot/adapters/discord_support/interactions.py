"""Slash commands, their completions, clicks and dialogs."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType
from discord.app_commands import Choice

from bot.adapters.discord_support import chip_panel, reading, slash
from bot.adapters.discord_support.answer import Answer
from bot.adapters.discord_support.board import Action, Kind, dialog
from bot.adapters.discord_support.desk import Desk, Sender
from bot.adapters.discord_support.drawing import seats_of
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.keys import key
from bot.adapters.discord_support.letters import Letter
from bot.adapters.discord_support.line import TROUBLE
from bot.adapters.discord_support.tables import Tables
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Invocation
from bot.api.views import TableView
from bot.engine.money import decimal
from bot.render.words import discord as words
from bot.render.words import general

log = logging.getLogger(__name__)

_MOST_CHOICES = 25


class Interactions:
    def __init__(self, house: House, desk: Desk, tables: Tables) -> None:
        self._house = house
        self._service = house.service
        self._desk = desk
        self._tables = tables

    async def received(self, interaction: discord.Interaction) -> None:
        if interaction.type is InteractionType.autocomplete:
            await self._complete(interaction)
            return
        answer = Answer(self._house.line, interaction)
        try:
            if interaction.type is InteractionType.application_command:
                await self._slash(answer)
            else:
                await self._click(answer)
        except Exception:
            log.exception("An interaction failed")
            await self._refuse(answer, general.FAILED())
        finally:
            await answer.finish()

    async def _complete(self, interaction: discord.Interaction) -> None:
        typed = slash.read(_data(interaction))
        values: list[str] = []
        try:
            invocation = Invocation(typed.command, typed.args)
            values = self._service.suggest(_sender(interaction).where, invocation, typed.focused)
        finally:
            choices = [Choice(name=each, value=each) for each in values if 0 < len(each) <= 100]
            # The next keystroke asks again.
            with suppress(*TROUBLE):
                await interaction.response.autocomplete(choices[:_MOST_CHOICES])

    async def _slash(self, answer: Answer) -> None:
        typed = slash.read(_data(answer.interaction))
        if typed.command not in self._desk.commands:
            await self._refuse(answer, words.OUTDATED())
            return
        invocation = Invocation(typed.command, typed.args)
        await self._reply(answer, await self._desk.ask(_sender(answer.interaction), invocation))

    async def _click(self, answer: Answer) -> None:
        action = Action.read(_data(answer.interaction)["custom_id"])
        if action and action.kind in (Kind.DO, Kind.ASK):
            await self._command_button(answer, action)
        elif action and (view := self._view(answer, action)):
            await self._panel_button(answer, action, view)
        else:
            await self._refuse(answer, words.OUTDATED())

    async def _command_button(self, answer: Answer, action: Action) -> None:
        invocation = self._service.parse(action.text)
        if invocation is None:
            await self._refuse(answer, words.OUTDATED())
            return
        command = self._desk.commands[invocation.command]
        args = {**invocation.args, **_fields(_data(answer.interaction))}
        lacking = [arg for arg in command.args if arg.name not in args]
        asked = lacking[:1] if action.kind is Kind.ASK else [a for a in lacking if a.required]
        if asked and answer.interaction.type is InteractionType.component:
            await answer.ask(dialog(command.name.capitalize(), action, asked))
            return
        invocation = Invocation(command.name, args, invocation.table or action.table, action.seen)
        await self._reply(answer, await self._press(answer, invocation))

    async def _panel_button(self, answer: Answer, action: Action, view: TableView) -> None:
        identity, total = key(answer.interaction.user.id), chip_panel.total_of(action)
        if action.kind is Kind.ADD:
            await answer.rewrite(chip_panel.panel(view, identity, total))
            return
        if action.kind is Kind.STAKE:
            reply = await self._press(
                answer, Invocation("bet", {"amount": decimal(total)}, view.id)
            )
            if reply.ok:
                view = self._view(answer, action) or view
                placed = words.PANEL_PLACED(amount=total)
                await answer.rewrite(chip_panel.panel(view, identity, total, placed))
            await self._reply(answer, reply)
            return
        if action.kind is Kind.PLAY and _may_join(view, identity):
            await self._reply(answer, await self._press(answer, Invocation("join", {}, view.id)))
            view = self._view(answer, action) or view
        if action.kind is Kind.PANEL or seats_of(view, identity):
            await answer.show(chip_panel.panel(view, identity))

    async def _press(self, answer: Answer, invocation: Invocation) -> Reply:
        """Run a button's command. If it is on a live message, the redraw may be its answer."""
        interaction = answer.interaction
        live = self._tables.message_in(interaction.channel_id, interaction.user, interaction.guild)
        if not (live and interaction.message and interaction.message.id == live.message_id):
            return await self._desk.ask(_sender(interaction), invocation)
        live.clicks.append(answer)
        try:
            reply = await self._desk.ask(_sender(interaction), invocation)
            if reply.text is None:
                await live.drawn()
            return reply
        finally:
            live.clicks.remove(answer)

    def _view(self, answer: Answer, action: Action) -> TableView | None:
        return self._tables.view(answer.interaction.channel_id, action.table)

    async def _reply(self, answer: Answer, reply: Reply) -> None:
        if reply.text or reply.picture:
            await answer.say(await Letter.of(reply, self._house.style()))

    async def _refuse(self, answer: Answer, text: Phrase) -> None:
        await self._reply(answer, Reply(text, ok=False))


def _may_join(view: TableView, identity: str) -> bool:
    """Otherwise `join` would only be refused, and what the player wants is the chip panel."""
    seats = seats_of(view, identity)
    resting = any(seat.sitting_out or seat.leaving or seat.away for seat in seats)
    return resting or len(seats) < view.rules.seats_per_player


def _data(interaction: discord.Interaction) -> Mapping[str, Any]:
    return interaction.data or {}


def _fields(data: Mapping[str, Any]) -> dict[str, str]:
    """What was entered in a dialog."""
    inputs = (label["component"] for label in data.get("components", ()))
    return {field["custom_id"]: field["value"].strip() for field in inputs}


def _sender(interaction: discord.Interaction) -> Sender:
    users = _data(interaction).get("resolved", {}).get("users", {})
    return Sender(
        reading.who(interaction.user, interaction.permissions),
        reading.where(interaction.guild, interaction.channel_id, interaction.channel),
        interaction.channel,
        interaction.app_permissions,
        hidden=True,
        mentioned={
            int(id): user.get("global_name") or user["username"] for id, user in users.items()
        },
    )
