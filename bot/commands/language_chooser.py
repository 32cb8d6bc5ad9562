"""Which language a place or a person reads."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.api.keys import viewer_of
from bot.api.language import AUTO, ENGLISH, Language
from bot.api.requests import Where, Who
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.state.table import Table
from bot.languages.library import Library
from bot.limits import MAX_TRACKED


class _Heard(NamedTuple):
    """Where someone last gave a command, and what their client was set to when it last told."""

    casino: int | None = None
    channel: str | None = None
    locale: str = ""


class LanguageChooser:
    def __init__(self, directory: Directory, library: Library) -> None:
        self.library = library
        self._directory = directory
        self._heard: LRUCache[str, _Heard] = LRUCache(MAX_TRACKED)

    def hear(self, who: Who, where: Where, casino: Casino | None = None) -> None:
        before = self._heard.get(who.identity) or _Heard()
        casino = casino or self._directory.realms.get(where.realm or "")
        number = casino.id if casino else before.casino
        if (now := _Heard(number, where.channel, who.locale or before.locale)) != before:
            self._heard[who.identity] = now

    def at(self, where: Where) -> Language:
        """Choose the language for a place. One that a single person sees takes their own."""
        if where.channel and (viewer := viewer_of(where.channel)):
            return self.of(viewer)
        table = self._directory.table_at(where.channel)
        return self._shared(self._directory.realms.get(where.realm or ""), table)

    def at_table(self, table_id: int) -> Language:
        return self._shared(None, self._directory.tables.by_id.get(table_id))

    def of(self, identity: str) -> Language:
        """Choose the language for one person: their choice, their client's, or their table's."""
        casino, heard = self._heard_from(identity)
        player = casino.players.with_identity(identity) if casino else None
        for wish in (player.language if player else "", heard.locale):
            if wish and (code := self.library.nearest(wish)):
                return self.library[code]
        return self.around(identity)

    def around(self, identity: str) -> Language:
        """The language of the table at which someone last spoke or now sits, or of their casino."""
        casino, heard = self._heard_from(identity)
        table = self._directory.table_at(heard.channel)
        if table is None and casino and (found := casino.find_visitor(identity)):
            table = found[0]
        return self._shared(casino, table)

    def casino_of(self, identity: str, where: Where | None) -> Casino | None:
        """The casino of a place or, for a private message, the one where its sender last spoke."""
        if where and where.realm:
            return self._directory.realms.get(where.realm)
        return self._heard_from(identity)[0] if identity else None

    def last_heard_in(self, identity: str) -> int | None:
        """The id of the casino in which someone last spoke. It may have left memory since."""
        return (self._heard.get(identity) or _Heard()).casino

    def _heard_from(self, identity: str) -> tuple[Casino | None, _Heard]:
        heard, casinos = self._heard.get(identity) or _Heard(), self._directory.casinos
        if heard.casino == 0 or heard.casino in casinos:  # 0 is `no_casino`
            return casinos.get(heard.casino or 0), heard
        # They may have kept a seat over a restart, or be told of something in another casino.
        known = next((c for c in casinos.values() if c.players.with_identity(identity)), None)
        if known and heard.casino is None:
            self._heard[identity] = heard._replace(casino=known.id)
        return known, heard

    def _shared(self, casino: Casino | None, table: Table | None) -> Language:
        if table:
            # Read the table's settings, not the rules in force, so that a change applies at once.
            code = table.layers.current.get("language", AUTO)
            if code.lower() != AUTO:
                return self.library[code]
            return self.library[table.casino.settings.language]
        if casino:
            return self.library[casino.settings.language]
        return self.library[self._directory.casino_defaults.get("language", ENGLISH.code)]
