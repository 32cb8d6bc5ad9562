"""What every part of the adapter works with."""

from dataclasses import dataclass

from bot.adapters.discord_support.drawing import Drawing
from bot.adapters.discord_support.keys import snowflake
from bot.adapters.discord_support.letters import Address, Letter, Post
from bot.adapters.discord_support.line import Line
from bot.adapters.discord_support.pictures import CardEmojis
from bot.adapters.discord_support.style import Markdown
from bot.api.views import TableView
from bot.table_service import TableService


@dataclass(frozen=True)
class House:
    service: TableService
    line: Line
    post: Post
    emojis: CardEmojis
    prefix: str

    def style(self, *, typed: bool = False) -> Markdown:
        """Commands are shown in the form in which the reader gave theirs."""
        return Markdown(self.prefix if typed else "/", self.emojis.faces)

    def drawing(self, view: TableView) -> Drawing:
        return Drawing(view, self.emojis.faces, self.line.clock.now())

    def dm(self, identity: str, letter: Letter) -> None:
        self.post.send(Address(snowflake(identity), private=True), letter)
