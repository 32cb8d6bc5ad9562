"""A casino's settings, and which of chat and the config file has the last word on a setting."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from bot.api.amounts import money_named
from bot.api.keys import read_channel
from bot.api.phrase import is_blank, printable
from bot.api.units import SERVER_EMOJI
from bot.casino import times
from bot.casino.stored import prizes
from bot.casino.stored.history import Ranking
from bot.engine.money import CHIP
from bot.engine.rules import DEFAULT_PRESET
from bot.languages.times import zones
from bot.render import words
from bot.settings.fields import amend
from bot.settings.rules import PRESET
from bot.settings.values import (
    FLAG,
    LANGUAGE,
    ValueType,
    choice,
    matching,
    money,
    picked,
    setting,
    whole,
)

FORMATS: dict[str, dict[str, str]] = {
    "open": {},
    "fair": {
        "season_rounds": "200",
        "season_bankroll": "1000",
        "min_rounds": "20",
        "one_rank_per_host": "true",
        "min_account_days": "14",
    },
}
"""The values that each `format` gives to keys that have not been set themselves."""

FUNDING = {"bank": "bank", "wallet": "cash"}
"""For each `money`, the `funding` of the tables that are played for it."""

CHANNEL_LISTS = ("owned_tables", "play_channels")
"""The settings that are a list of channels."""

PRIZE_LISTS = ("tournament_prizes", "season_prizes")

_LONGEST_CURRENCY = 20
_ROLE = picked(matching(r"\d{1,20}|none", words.settings.ROLE()), "role", "none")


def _zone(text: str) -> str:
    if name := text if text == "UTC" else zones.named(text):
        return name
    raise ValueError


def _currency(text: str) -> str:
    """A name that starts with a digit would run into the amount before it, as would `k`."""
    if SERVER_EMOJI.fullmatch(text):
        return text
    if text.lower() in ("none", "default"):
        return "cash"
    is_name = printable(text) == text and not (is_blank(text) or text[0].isdigit())
    if (
        is_name
        and text.lower() not in ("k", "к", "m")
        and len(text) <= _LONGEST_CURRENCY
        and money_named(f"1 {text}") != "chips"
    ):
        return text
    raise ValueError


def _channels(text: str) -> str:
    terms = text.lower().replace(",", " ").split()
    if terms in (["nowhere"], ["anywhere"]) or (terms and all(":" in word for word in terms)):
        return " ".join(terms)
    raise ValueError


def _channel(text: str) -> str:
    """An id, or a network and a channel's name: never a nick, nor several channels."""
    if key := text if text == "none" else read_channel(text):
        return key
    raise ValueError


_CHANNEL = picked(ValueType(words.admin.ONE_CHANNEL(), _channel), "channel", "none")
_CHANNELS = ValueType(words.settings.CHANNELS(), _channels)
_WHERE = picked(_CHANNELS, "channels", "nowhere", "anywhere")
_ANYWHERE = picked(_CHANNELS, "channels", "anywhere", "nowhere")
_ZONE = ValueType(words.settings.TIME_ZONE(), _zone)
_WEEKLY = ValueType(words.settings.WEEKLY(), times.stored_weekly)
_CURRENCY = ValueType(words.settings.CURRENCY(count=_LONGEST_CURRENCY), _currency)
_PRIZES = ValueType(
    words.prizes.LIST(count=prizes.MOST_PRIZES, high=prizes.LARGEST_PRIZE),
    prizes.read_list,
    prizes.show_list,
)
_START = money(0, 1_000_000 * CHIP, CHIP)
_DAILY = money(CHIP, 1_000_000 * CHIP, CHIP)
_BANKROLL = money(0, 1_000_000_000 * CHIP, CHIP)


@dataclass(frozen=True, slots=True)
class CasinoSettings:
    money: str = setting(
        "auto",
        choice(*FUNDING, "auto"),
        "Chips that the bank lends for a season, or a wallet of cash that lasts",
        "economy",
    )
    currency: str = setting("cash", _CURRENCY, "What cash is called", "economy")
    start_cash: int = setting(1000 * CHIP, _START, "The cash that a player starts with", "economy")
    daily_cash: int = setting(
        100 * CHIP, _DAILY, "The daily cash, which a streak raises to twice as much", "economy"
    )
    tournament_prizes: tuple[int, ...] = setting(
        (), _PRIZES, "Cash for the first places of a tournament", "economy"
    )
    season_prizes: tuple[int, ...] = setting(
        (), _PRIZES, "Cash for the first places of a season", "economy"
    )
    time_zone: str = setting("UTC", _ZONE, "When days and months turn", "seasons")
    monthly_reset: bool = setting(
        False, FLAG, "End the season at the turn of each month", "seasons"
    )
    min_rounds: int = setting(1, whole(1, 100_000), "Rounds that a rank needs", "ranks")
    rank_guests: bool = setting(True, FLAG, "Guests, who have no account, are ranked", "ranks")
    admin_role: str = setting("none", _ROLE, "A role whose members are admins", "staff")
    operators: bool = setting(False, FLAG, "Channel operators may open, close and kick", "staff")
    default_rules: str = setting(
        DEFAULT_PRESET, PRESET, "The preset of a table opened from chat", "games"
    )
    owned_tables: str = setting(
        "nowhere", _WHERE, "Where players may open tables of their own", "games"
    )
    min_account_days: int = setting(
        0, whole(0, 3650), "A younger account is not ranked, and cannot pass on free cash", "ranks"
    )
    solo: bool = setting(True, FLAG, "Anyone may play a private hand", "games")
    puzzle: bool = setting(True, FLAG, "Five hands a day, the same for everyone", "games")
    play_channels: str = setting(
        "anywhere",
        _ANYWHERE,
        "Where private hands and typed commands work, besides tables",
        "games",
    )
    moderator_role: str = setting(
        "none", _ROLE, "A role whose members may kick, ban and pause", "staff"
    )
    format: str = setting(
        "open", choice(*FORMATS), "A fair season has equal rounds and one rank a person", "seasons"
    )
    season_rounds: int = setting(
        0, whole(0, 100_000), "Rounds that count for a player's rank; 0 is all", "seasons"
    )
    season_bankroll: int = setting(
        0, _BANKROLL, "The loss that ends a ranked run; 0 is none", "seasons"
    )
    one_rank_per_host: bool = setting(
        False, FLAG, "Of the guests from one user@host, only the first to play is ranked", "ranks"
    )
    ranked_role: str = setting(
        "none", _ROLE, "A role that a rank needs, where there are roles", "ranks"
    )
    tournament_times: str = setting("none", _WEEKLY, "When a tournament starts every week", "games")
    tournament_role: str = setting(
        "none", _ROLE, "A role that is pinged an hour before a tournament", "games"
    )
    member_tournaments: bool = setting(
        False, FLAG, "Anyone may call a tournament, for no points, at an idle table", "games"
    )
    season_winner: str = setting(
        "score", choice("score", "league"), "The board that names a season's champion", "seasons"
    )
    news_channel: str = setting(
        "none", _CHANNEL, "Where news goes, if not to the tables' channels", "seasons"
    )
    champion_role: str = setting("none", _ROLE, "A role for the last season's champion", "seasons")
    log_channel: str = setting("none", _CHANNEL, "A channel that gets every admin act", "staff")
    language: str = setting(
        "en", LANGUAGE, "The language that everyone sees; at a table, auto is the casino's"
    )

    @classmethod
    def read(cls, texts: Mapping[str, str]) -> "CasinoSettings":
        chosen = amend(cls(), texts).format
        return amend(cls(), {**FORMATS[chosen], **texts})

    @property
    def ranking(self) -> Ranking:
        """The ranking rules for a new season. `CasinoCore.ranking` has those of the current one."""
        return Ranking(
            # Nobody could be ranked if it took more rounds than count.
            min(self.min_rounds, self.season_rounds or self.min_rounds),
            self.rank_guests,
            self.season_rounds,
            self.season_bankroll,
            self.one_rank_per_host,
            self.min_account_days,
            self.ranked_role,
        )


class Layers(Struct, frozen=True):
    """Settings as text. Chat may change any; a key that is edited in the file wins again."""

    current: dict[str, str] = {}
    filed: dict[str, str] = {}
    """The settings in the config file when it was last read."""

    def from_chat(self, changes: Mapping[str, str]) -> "Layers":
        """Apply changes from chat. Choosing a `format` resets the keys that a format stands for."""
        undone = FORMATS["fair"] if "format" in changes else {}
        kept = {key: text for key, text in self.current.items() if key not in undone}
        return Layers(kept | dict(changes), self.filed)

    def from_file(self, file: Mapping[str, str]) -> "Layers":
        edited = {key for key in {*file, *self.filed} if file.get(key) != self.filed.get(key)}
        kept = {key: text for key, text in self.current.items() if key not in edited}
        return Layers(kept | {key: file[key] for key in edited if key in file}, dict(file))
