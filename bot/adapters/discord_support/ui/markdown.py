"""Phrases as Discord's markdown, in which a user's words can neither ping nor format."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from bot.adapters.discord_support.client.keys import OUTLET
from bot.adapters.discord_support.ui.picker import SlashForms
from bot.api.language import Language
from bot.api.phrase import Style, printable
from bot.api.units import SERVER_EMOJI
from bot.engine.cards import Card
from bot.table_service import TableService

Faces = Mapping[Card | None, str]
"""The emoji of each card. The key None has the emoji of a card's back."""

_MARKUP = re.compile(r"[\\*_~`|\[\]#>]")
_LIST_MARK = re.compile(r"^( *(?:\d+(?=\.(?: |$))|(?=[-+](?!\d))))")
# A backslash does not stop mentions, timestamps or links. A zero-width space inside them does.
_LIVE = re.compile(r"(?<=[@<])|(?<=:)(?=//)|(?<=\.)(?=\w+/)")
_AS_TEXT = "\N{VARIATION SELECTOR-15}"
_SLASH_FORMS = SlashForms(TableService.commands)


class Markdown(Style):
    def __init__(self, prefix: str = "/", faces: Faces | None = None) -> None:
        super().__init__(prefix)
        self._faces = faces or {}
        self.plain = Style()
        """The same language without markdown, for labels, dialogs and images."""

    @property
    def has_faces(self) -> bool:
        """Whether cards are drawn as emojis, which are narrower than cards as text."""
        return bool(self._faces)

    def speaking(self, language: Language) -> Self:
        style = super().speaking(language)
        style.plain = self.plain.speaking(language)
        return style

    def text(self, text: str) -> str:
        return _escaped(text)

    def command(self, command: str) -> str:
        return self.code(_SLASH_FORMS.of(command) if self.prefix == "/" else self.prefix + command)

    def strong(self, drawn: str) -> str:
        return f"**{drawn}**"

    def code(self, text: str) -> str:
        return "`" + (printable(text).replace("`", "'") or " ") + "`"

    def role(self, id: str) -> str:
        return f"<@&{int(id)}>"

    def identity(self, key: str) -> str:
        return self._mention("@", key)

    def channel(self, key: str) -> str:
        return self._mention("#", key)

    def moment(self, at: float, drawn: str) -> str:
        return f"<t:{round(at)}:F> (<t:{round(at)}:R>)"

    def currency(self, name: str) -> str:
        return name if SERVER_EMOJI.fullmatch(name) else self.text(name)

    def _mention(self, sign: str, key: str) -> str:
        outlet, _, id = key.partition(":")
        return f"<{sign}{id}>" if outlet == OUTLET and id.isdecimal() else self.text(key)

    def card(self, card: Card | None) -> str:
        # Outside code a suit becomes a black emoji, which is lost on the dark theme.
        return self._faces.get(card) or f"`{super().card(card)}{_AS_TEXT if card else ''}`"


@lru_cache(maxsize=4096)
def _escaped(text: str) -> str:
    """Escape a user's text. It is cached, because a table has the same names at every redraw."""
    text = _LIVE.sub("\N{ZERO WIDTH SPACE}", printable(text))
    text = _LIST_MARK.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", text))
    if not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        # Unless it is isolated, a right-to-left name pulls the next numbers in front of it.
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def length(text: str) -> int:
    """Measure text in UTF-16 units, which is safe whether Discord counts those or characters."""
    return len(text.encode("utf-16-le")) // 2


def pages(text: str, limit: int = 2000) -> list[str]:
    """Cut `text` into pieces that fit a message, between lines or else between words."""
    done = []
    while length(text) > limit:
        head = text.encode("utf-16-le")[: limit * 2].decode("utf-16-le", "ignore")
        cut = next((at for mark in "\n " if (at := head.rfind(mark)) > 0), 0)
        cut = cut or len(head.rstrip("\\") or head)
        done.append(text[:cut])
        text = text[cut:].lstrip("\n ")
    return [*done, text] if text else done
