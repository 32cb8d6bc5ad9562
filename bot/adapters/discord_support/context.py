"""What every part of the adapter works with."""

from dataclasses import dataclass

from bot.adapters.discord_support.client.connection import Connection
from bot.adapters.discord_support.client.keys import key, snowflake
from bot.adapters.discord_support.images.card_emojis import CardEmojis
from bot.adapters.discord_support.sending.message import Message
from bot.adapters.discord_support.sending.outbox import Address, Outbox
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.adapters.discord_support.ui.tournament_layout import TournamentLayouts
from bot.api.language import Language
from bot.api.views.table import TableView
from bot.table_service import TableService


@dataclass(frozen=True)
class Context:
    service: TableService
    connection: Connection
    outbox: Outbox
    emojis: CardEmojis
    prefix: str
    privacy_url: str
    hide_admin: bool = False
    replace_commands: bool = False

    def style(self, language: Language, *, typed: bool = False) -> Markdown:
        """Commands are shown in the form in which the reader gave theirs."""
        return Markdown(self.prefix if typed else "/", self.emojis.faces).speaking(language)

    def style_at(self, channel_id: int | None, guild_id: int | None = None) -> Markdown:
        """For what the whole channel sees. The server decides where there is no table."""
        channel, realm = (key(id) if id else None for id in (channel_id, guild_id))
        return self.style(self.service.language_at(channel, realm))

    def style_for(self, identity: str) -> Markdown:
        """For what one person sees alone."""
        return self.style(self.service.language_of(identity))

    def layouts(self, view: TableView, style: Markdown) -> TableLayouts:
        now = self.connection.clock.now()
        if view.tournament:
            return TournamentLayouts(view, style, now, view.tournament)
        return TableLayouts(view, style, now)

    def dm(self, identity: str, message: Message) -> None:
        self.outbox.send(Address(snowflake(identity), private=True), message)
