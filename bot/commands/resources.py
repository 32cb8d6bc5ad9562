"""What handlers share, whichever casino they serve."""

from collections.abc import Mapping, Sequence

from cachetools import TTLCache

from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.coach.desk import Coach
from bot.commands.language_chooser import LanguageChooser
from bot.engine.keyboard import bare
from bot.limits import MAX_TRACKED, RateLimit
from bot.persistence.store import Store

CONFIRM_SECONDS = 60
LINK_SECONDS = 300


class Resources:
    def __init__(
        self,
        store: Store,
        directory: Directory,
        counts: Mapping[str, Sequence[float]],
        languages: LanguageChooser,
    ) -> None:
        self.store, self.directory, self.languages = store, directory, languages
        self.counts = counts
        """The card-counting systems, by name."""
        self.coach = Coach()
        time = directory.runtime.clock.steady
        self.confirmations: TTLCache[tuple[object, ...], bool] = TTLCache(
            MAX_TRACKED, CONFIRM_SECONDS, time
        )
        self.link_codes: TTLCache[str, tuple[Casino, str]] = TTLCache(
            MAX_TRACKED, LINK_SECONDS, time
        )
        self.link_attempts = RateLimit(5, 600, time)
        self.banned_commands = RateLimit(4, 3600, time)
        self.messages = RateLimit(6, 60, time)

    def issuer_of(self, code: str) -> tuple[Casino, str] | None:
        """Return the casino and identity that a link code was given to, unless it has expired."""
        return self.link_codes.get(bare(code).upper())
