"""What every part of the adapter works with."""

from dataclasses import dataclass, field

from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.client.keys import key, snowflake
from bot.adapters.discord_support.images.card_emojis import CardEmojis
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.outbox import Address, Outbox
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_kinds import layouts_of
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.api.language import Language
from bot.api.views.table import TableView
from bot.config import DiscordSettings
from bot.table_service import TableService


@dataclass(frozen=True)
class Context:
    service: TableService
    settings: DiscordSettings
    connection: DiscordConnection
    outbox: Outbox
    emojis: CardEmojis
    _styles: dict[tuple[str, Language, bool], Markdown] = field(default_factory=dict)

    def style(self, language: Language, *, typed: bool = False) -> Markdown:
        """Return a style that shows commands with the prefix if `typed`, or else with `/`.

        Without the message content intent the prefix is not heard in a server, so it is not shown.
        """
        hears_prefix = typed and self.connection.client.intents.message_content
        prefix = self.settings.prefix if hears_prefix else "/"
        kind = prefix, language, bool(self.emojis.faces)
        if kind not in self._styles:
            self._styles[kind] = Markdown(prefix, self.emojis.faces).speaking(language)
        return self._styles[kind]

    def style_at(self, channel_id: int | None, guild_id: int | None = None) -> Markdown:
        """Return the style for a whole channel. Without a table, it has the server's language."""
        channel, realm = (key(id) if id else None for id in (channel_id, guild_id))
        return self.style(self.service.language_at(channel, realm))

    def style_for(self, identity: str) -> Markdown:
        """Return the style for a message that this person sees alone."""
        return self.style(self.service.language_of(identity))

    def layouts(self, view: TableView, style: Markdown) -> TableLayouts:
        return layouts_of(view, style, self.connection.clock.now())

    def dm(self, identity: str, message: OutgoingMessage) -> None:
        self.outbox.send(Address(snowflake(identity), is_user=True), message)
