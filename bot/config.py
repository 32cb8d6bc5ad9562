"""Settings, read into typed values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.api.address import Address
from bot.api.plan import Plan
from bot.settings.values import FLAG, choice, list_of, matching, number, setting, whole

_TEXT = matching(r"[^\x00-\x1f]*", "text on one line")
_NICK = matching(r"[A-Za-z\[\]\\`_^{|}][\w\[\]\\`^{|}-]{0,49}", "an IRC nick")
_CHANNEL = matching(r"[#&][^\s,\x00-\x1f]{0,63}", "a channel such as #blackjack")
_PERSON = matching(r"account:\S+|mask:\S+!\S+@\S+", "account:NAME or mask:NICK!USER@HOST")
_ADMIN = matching(
    # Anyone could register the account that the docs show in place of a real one.
    r"account:(?!YOUR_ACCOUNT$)\S+|mask:\S+!\S+@\S*[^*?.\s]\S*",
    "account:NAME or mask:NICK!USER@HOST, with a real host since anyone can take a nick",
)
_URL = matching(r"(https?://[^\s<>\x00-\x1f]{1,500})?", "a web address that starts with https://")
_REALNAME = matching(r"[^\x00-\x1f]{1,100}", "1 to 100 characters")
_SERVICE = matching(r"[\w.@-]+", "a nick or NICK@SERVER")
_PREFIX = matching(r"\S{1,8}", "1 to 8 characters without a space")
_DATABASE = matching(r"[^\x00-\x1f]+", "a file name, or a postgresql:// URL")
_FINGERPRINT = matching(r"(?i)([0-9a-f]{2}:?){32}|", "a SHA-256 fingerprint: 64 hex digits")
_SHARD_RANGE = r"[0-9]{1,30}( *- *[0-9]{1,30})?"
_SHARDS = matching(rf"({_SHARD_RANGE}( *, *{_SHARD_RANGE})*)?", 'shards such as "0-3" or "0,2"')

MOST_SHARDS = 1024
"""Enough for 2.5 million servers."""


@dataclass(frozen=True)
class IrcNetwork:
    name: str = setting("", matching(r"[\w.-]{1,64}", "letters, digits, . and -"), "Its name here")
    host: str = setting("", matching(r"[\w.:-]+", "a host name or address"), "The server")
    port: int = setting(6697, whole(1, 65535), "The port")

    tls: bool = setting(True, FLAG, "Use TLS, and verify the certificate")
    ca_file: str = setting("", _TEXT, "Trust this certificate file in place of the system's")
    fingerprint: str = setting("", _FINGERPRINT, "Trust only the certificate with this SHA-256")
    client_certificate: str = setting("", _TEXT, "A PEM file with the bot's certificate and key")

    nick: str = setting("dealer", _NICK, "The bot's nick")
    realname: str = setting("Holecard blackjack bot", _REALNAME, "Shown by /whois")
    account: str = setting("", _TEXT, "The bot's services account; its nick if empty")
    login: str = setting("sasl", choice("sasl", "nickserv", "server"), "How the password is sent")
    nickserv: str = setting("NickServ", _SERVICE, "Where that login is sent")
    password_env: str = setting("", _TEXT, "The environment variable that holds the password")
    password_file: str = setting("", _TEXT, "The file that holds the password")
    password: str = field(default="", repr=False)
    """It is read from `password_env` or `password_file`. Without one, the bot does not log in."""
    on_connect: tuple[str, ...] = field(default=(), repr=False)
    """Lines to send before joining. They may hold passwords."""

    channels: tuple[str, ...] = setting((), list_of(_CHANNEL), "Channels to join besides tables'")
    keys: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    """Channels' keys, by channel name."""
    prefix: str = setting("!", _PREFIX, "What a command starts with")
    admins: tuple[str, ...] = setting((), list_of(_ADMIN), "The casino's admins")
    ignore: tuple[str, ...] = setting((), list_of(_PERSON), "People and bridges not to hear")
    require_account: bool = setting(False, FLAG, "Refuse guests")

    burst: int = setting(4, whole(0, 1000), "Lines sent at once; 0 switches pacing off")
    line_seconds: float = setting(2.0, number(0, 60), "Then a line this often; 0 is unpaced")
    line_bytes: int = setting(
        180, whole(0, 512), "Lines that average more bytes than this go slower; 0 is no limit"
    )
    user_commands_per_minute: int = setting(
        10, whole(0, 10**9), "Commands other than bets and moves; 0 is no limit"
    )

    suits: str = setting("symbols", choice("symbols", "emoji", "ascii"), "How cards are drawn")
    colour: bool = setting(False, FLAG, "Colour and bold")
    private: str = setting("message", choice("message", "notice"), "How private text is sent")


@dataclass(frozen=True)
class DiscordSettings:
    token: str = field(default="", repr=False)
    prefix: str = setting("!", _PREFIX, "What a typed command starts with")
    privacy_url: str = setting("", _URL, "Your privacy policy, which `help` links to")
    hide_admin: bool = setting(False, FLAG, "Show `/admin` only to those who have Manage Server")
    replace_commands: bool = setting(
        False, FLAG, "Delete the application's slash commands that are not Holecard's"
    )
    shards: str = setting("", _SHARDS, "The shards that this process runs; all if empty")
    shard_count: int = setting(
        0, whole(0, MOST_SHARDS), "How many shards all processes run together; 0 asks Discord"
    )
    """These two are as the file has them. `Plan.ownership` has the shards that are run."""


@dataclass(frozen=True)
class Monitoring:
    host: str = setting("127.0.0.1", matching(r"[\w.:-]+", "an address"), "Where to listen")
    port: int = setting(9464, whole(1, 65535), "The port for /health and /metrics")


@dataclass(frozen=True)
class General:
    database: str = setting("holecard.db", _DATABASE, "A SQLite file, or a PostgreSQL URL")
    backups: str = setting("", _TEXT, "The folder for daily backups, or false for none")
    log_level: str = setting("info", choice("debug", "info", "warning", "error"), "How much to log")
    languages: str = setting("", _TEXT, "A folder of .po files that add or reword languages")


@dataclass(frozen=True)
class Config:
    database: Address
    backups: Path | None
    """The folder for daily backups, unless they are switched off or the database is no file."""
    log_level: str
    networks: tuple[IrcNetwork, ...]
    discord: DiscordSettings | None
    """None if no token is set, so that Discord is left out."""
    monitoring: Monitoring | None
    plan: Plan
    warnings: tuple[str, ...]

    @property
    def at_terminal(self) -> bool:
        return not self.networks and self.discord is None
