"""Every personal message, found by its player or by the table that it follows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from msgspec import structs

from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.personal.dm_prompt import DmPrompt
from bot.adapters.discord_support.personal.message import PersonalMessage
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.tables.live_table import LiveTable
from bot.adapters.discord_support.ui.components import offered
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.adapters.discord_support.ui.table_kinds import only_personal
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.table import Person, TableView
from bot.api.views.updates import Update
from bot.render import words

_Key = tuple[str, int | None]
"""An identity and a server's id. The id is None for the message in the player's DMs."""


class PersonalMessages:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._by_player: dict[_Key, PersonalMessage] = {}
        self._by_table: dict[int, set[PersonalMessage]] = {}
        self._prompts_by_channel: dict[int, dict[str, DmPrompt]] = {}
        self._prompts_by_player: WeakValueDictionary[str, DmPrompt] = WeakValueDictionary()

    def __len__(self) -> int:
        """Count the entries that are held in memory. None is left once everyone has gone."""
        prompts = len(self._prompts_by_channel) + len(self._prompts_by_player)
        return len(self._by_player) + len(self._by_table) + prompts

    def of(self, identity: str, guild_id: int | None) -> PersonalMessage:
        """Use the message in a `with` block, at whose end it is dropped unless it was delivered."""
        where = identity, guild_id
        if where not in self._by_player:
            on_idle = partial(self._drop_unused, where)
            self._by_player[where] = PersonalMessage(self._context, identity, on_idle)
        return self._by_player[where]

    def point(self, message: PersonalMessage, view: TableView) -> None:
        """Have a message follow this table, and no other."""
        if message.side and message.side.view.id != view.id:
            self._unlist(message)
        self._by_table.setdefault(view.id, set()).add(message)
        message.take(view)

    async def answer(
        self, responder: Responder, message: PersonalMessage, view: TableView, extras: Extras
    ) -> None:
        """Answer an interaction with the player's side of this table."""
        self.point(message, view)
        old, clicked = message.extras, responder.interaction.message
        message.extras = replace(extras, shared=old.shared, notices=old.notices)
        # In DMs, the message of a table that a channel shows is a `DmPrompt`, and is left alone.
        own_dm = responder.interaction.guild is None and only_personal(view)
        in_place = bool(clicked and (clicked.flags.ephemeral or own_dm))
        await message.answer(responder, in_place=in_place)

    async def answer_by_dm(self, message: PersonalMessage, reply: Reply) -> bool:
        """Answer a typed command with the player's side, and return whether Discord took the DM."""
        assert reply.view
        self.point(message, reply.view)
        message.extras = Extras(reply.text, offered(reply), notices=message.extras.notices)
        return await message.send_by_dm()

    def all_below(self, table: LiveTable, view: TableView) -> bool:
        """Whether everyone who plays from a table's channel does so in a message below it."""
        channel, above = table.channel_id, table.message_id or 0
        messages = (each for each in self._at(view.id) if not each.plays_on_table)
        below = {each.identity for each in messages if each.lasts_below(channel, above)}
        here = (seat.person for seat in view.seats if seat.person.channel == key(channel))
        return all(person.identity in below for person in here)

    def show(self, table: LiveTable, update: Update) -> None:
        """Pass on a public table's update, and uncover the moves of anyone whose turn has come."""
        waiting = [each for each in self._at(update.view.id) if not _is_asked(each)]
        self.follow(update)
        self._uncover(table, waiting)

    def follow(self, update: Update, notices: Sequence[Phrase] = ()) -> None:
        view, messages = update.view, self._at(update.view.id)
        own = view.own_views() if view.crowd and messages else {}
        notes = {
            aside.person.identity: words.discord.TO_SENDER(name=aside.person.name, text=aside.text)
            for aside in update.asides
        }
        for each in messages:
            each.follow(own.get(each.identity, view), notes.get(each.identity), notices)

    def covered(self, table: LiveTable) -> None:
        """The bot has posted something below the table, such as a ping, that may hide moves."""
        self._uncover(table, self._at(table.view.id) if table.view else [])

    def table_gone(self, table: LiveTable) -> None:
        self._prompts_by_channel.pop(table.channel_id, None)
        if view := table.view:
            self.follow(Update(structs.replace(view, seats=(), prompts=(), open=False, crowd=None)))

    # Prompts by DM

    def prompt_by_dm(self, table: LiveTable, view: TableView) -> None:
        for prompt in view.prompts:
            if prompt.by_dm:
                self._start_prompt(table, prompt.person)
        if prompts := self._prompts_by_channel.pop(table.channel_id, None):
            followed = {identity: each for identity, each in prompts.items() if each.update(view)}
            self._prompts_by_player.update(followed)
            if followed:
                self._prompts_by_channel[table.channel_id] = followed

    def played_in_dm(self, identity: str, table: LiveTable, view: TableView) -> None:
        """Follow the round of a player who has just played from their DMs."""
        seats = view.seats_of(identity)
        if seats and (prompt := self._start_prompt(table, seats[0].person)):
            prompt.played_in_dm, prompt.answered_elsewhere = True, False
            prompt.update(view)
            self._prompts_by_player[identity] = prompt

    def prompt_of(self, identity: str) -> DmPrompt | None:
        return self._prompts_by_player.get(identity)

    def open_prompt(self, identity: str, channel_id: int) -> DmPrompt | None:
        """Return the DM that asks this player for a move at the channel's table, if any."""
        prompts = self._prompts_by_channel.get(channel_id)
        prompt = prompts.get(identity) if prompts else None
        return prompt if prompt and prompt.asks else None

    def _start_prompt(self, table: LiveTable, person: Person) -> DmPrompt | None:
        """Find or make a person's prompt, unless they play from another of the table's channels."""
        if person.channel != key(table.channel_id):
            return None
        prompts = self._prompts_by_channel.setdefault(table.channel_id, {})
        if person.identity not in prompts:
            url = self._context.connection.channel(table.channel_id, table.guild_id).jump_url
            prompts[person.identity] = DmPrompt(self._context, person, url)
        return prompts[person.identity]

    def _uncover(self, table: LiveTable, messages: list[PersonalMessage]) -> None:
        """Bring the moves to the foot of the channel, except in a crowd, whose table has them."""
        if table.below and table.view and not table.view.crowd:
            for each in messages:
                here = each.channel_id == table.channel_id
                if here and _is_asked(each) and each.sent and each.sent.id < max(table.below):
                    each.uncover()

    def _at(self, table_id: int) -> list[PersonalMessage]:
        return list(self._by_table.get(table_id, ()))

    def _drop_unused(self, where: _Key, message: PersonalMessage) -> None:
        if not message.in_use and self._by_player.get(where) is message:
            del self._by_player[where]
            self._unlist(message)

    def _unlist(self, message: PersonalMessage) -> None:
        if message.side and (listed := self._by_table.get(message.side.view.id)):
            listed.discard(message)
            if not listed:
                del self._by_table[message.side.view.id]


def _is_asked(message: PersonalMessage) -> bool:
    return bool(message.side and message.side.prompt)
