"""A casino's settings, and how chat and the config file share the say over any setting."""

import functools
import zoneinfo
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from bot.casino.records import Ranking
from bot.engine.rules import DEFAULT_PRESET, PRESET
from bot.engine.settings import FLAG, Kind, matching, setting, whole


@functools.cache
def time_zones() -> list[str]:
    return sorted(zoneinfo.available_timezones())


def _zone(text: str) -> str:
    if text == "UTC":
        return text
    wanted = text.lower().replace(" ", "_")
    for name in time_zones():
        if name.lower() == wanted:
            return name
    raise ValueError


def _channels(text: str) -> str:
    words = text.lower().replace(",", " ").split()
    if words in (["nowhere"], ["anywhere"]) or (words and all(":" in word for word in words)):
        return " ".join(words)
    raise ValueError


@dataclass(frozen=True, slots=True)
class CasinoSettings:
    time_zone: str = setting(
        "UTC", Kind("a time zone such as Europe/Berlin", _zone), "When days and months turn"
    )
    monthly_reset: bool = setting(False, FLAG, "End the season at the turn of each month")
    min_rounds: int = setting(1, whole(1, 100_000), "Rounds that a rank needs")
    rank_guests: bool = setting(True, FLAG, "IRC guests are ranked")
    admin_role: str = setting(
        "none", matching(r"\d{1,20}|none", "a role, its id, or none"), "A Discord role for admins"
    )
    operators: bool = setting(False, FLAG, "Channel operators may open, close and kick")
    default_rules: str = setting(DEFAULT_PRESET, PRESET, "The preset of a table opened from chat")
    owned_tables: str = setting(
        "nowhere",
        Kind("nowhere, anywhere or a list of channels", _channels),
        "Where players may open tables of their own",
    )

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.min_rounds, self.rank_guests)


class Layers(Struct, frozen=True):
    """Settings as text. Chat may change any; a key that is edited in the file wins again."""

    current: dict[str, str] = {}
    filed: dict[str, str] = {}
    """The file as it was last read."""

    def from_chat(self, changes: Mapping[str, str]) -> "Layers":
        return Layers({**self.current, **changes}, self.filed)

    def from_file(self, file: Mapping[str, str]) -> "Layers":
        edited = {key for key in {*file, *self.filed} if file.get(key) != self.filed.get(key)}
        kept = {key: text for key, text in self.current.items() if key not in edited}
        return Layers(kept | {key: file[key] for key in edited if key in file}, dict(file))
