"""An IRC network, from its `[[irc]]` section."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from os.path import expanduser
from pathlib import Path

from bot.config import IrcNetwork
from bot.config_file.text import Section, may_be_misread, read_text, require_known, within
from bot.settings.fields import amend, declared
from bot.settings.values import SettingError

_LOGIN_LINE = re.compile(r"\b(identify|id|auth|login|oper|pass)\b", re.IGNORECASE)
_CHANNEL_WITH_KEY = re.compile(r"\s*(?:irc:[^/]*/)?([#&][^\s?]*)(\s+[^\s#&]|\?key=)", re.IGNORECASE)
_SECRET_SETTINGS = ("keys", "on_connect")


def from_section(settings: Section, folder: Path, environ: Mapping[str, str]) -> IrcNetwork:
    if "password" in settings:
        raise SettingError("password", "is not kept here; use password_env or password_file")
    require_known(settings, [*declared(IrcNetwork), *_SECRET_SETTINGS])
    refuse_keys_in(settings.get("channels", []))
    network = amend(IrcNetwork(), {k: v for k, v in settings.items() if k not in _SECRET_SETTINGS})
    if not network.host:
        raise SettingError("host", "is missing")
    if re.fullmatch(r"[^:]+:\d+", network.host):
        raise SettingError("host", "must be the name alone; the port goes in port")
    if network.password_env and network.password_file:
        raise SettingError("password_file", "cannot be used together with password_env")
    for key in ("fingerprint", "client_certificate"):
        if getattr(network, key) and not network.tls:
            raise SettingError(key, "needs tls = true")
    if network.fingerprint and network.ca_file:
        raise SettingError("fingerprint", "cannot be used together with ca_file")
    return replace(
        network,
        name=(network.name or network.host.replace(":", "-")).lower(),
        port=network.port if network.tls or "port" in settings else 6667,
        ca_file=_file("ca_file", network.ca_file, folder),
        password=_password(network, folder, environ),
        fingerprint=network.fingerprint.replace(":", "").lower(),
        client_certificate=_file("client_certificate", network.client_certificate, folder),
        keys=_keys(settings.get("keys", {}), environ),
        on_connect=_lines(settings.get("on_connect", [])),
    )


def _file(key: str, name: str, folder: Path) -> str:
    path = str(folder / expanduser(name)) if name else ""
    if path and not Path(path).is_file():
        raise SettingError(key, f"there is no file {path}")
    return path


def _password(network: IrcNetwork, folder: Path, environ: Mapping[str, str]) -> str:
    if name := network.password_env:
        return _from_environment("password_env", name, environ)
    if not network.password_file:
        return ""
    path = folder / expanduser(network.password_file)
    with within("password_file"):
        text, guessed = read_text(path)
        if guessed:
            raise may_be_misread(path, 1)
    password = text.strip("\n")
    if not password or not password.isprintable():
        raise SettingError("password_file", f"{path} must hold the password on one line")
    return password


def _from_environment(key: str, name: str, environ: Mapping[str, str]) -> str:
    if not environ.get(name):
        # What does not look like a variable's name may be the secret itself.
        variable = name if re.fullmatch(r"[A-Z_][A-Z0-9_]*", name) else "that it names"
        raise SettingError(key, f"the environment variable {variable} is not set")
    return environ[name]


def _keys(raw: object, environ: Mapping[str, str]) -> dict[str, str]:
    """Read the channels' keys. They are secret, so no error quotes one."""
    if not (isinstance(raw, dict) and all(re.fullmatch(r"[#&][^\s,]*", name) for name in raw)):
        raise SettingError("keys", 'must look like { "#blackjack" = "KEY" }')
    keys = {}
    for channel, key in raw.items():
        if isinstance(key, dict) and list(key) == ["env"]:
            key = _from_environment("keys", str(key["env"]), environ)
        if type(key) not in (str, int) or not re.fullmatch(r"[^\s,:][^\s,]*", str(key).strip()):
            raise SettingError("keys", f'{channel} needs one word, or {{ env = "VARIABLE" }}')
        keys[channel] = str(key).strip()
    return keys


def _lines(raw: object) -> tuple[str, ...]:
    """Read the lines of `on_connect`. They may hold a password, so no error quotes one."""
    lines = raw if isinstance(raw, list) else [raw]
    for number, line in enumerate(lines, 1):
        if not (isinstance(line, str) and re.fullmatch(r"[A-Za-z][^\x00-\x1f]{0,399}", line)):
            raise SettingError(
                "on_connect",
                f"line {number} must be at most 400 characters as the server takes them, "
                'such as "PRIVMSG HostServ :ON" for /msg HostServ ON',
            )
    return tuple(map(str, lines))


def refuse_keys_in(channels: object) -> None:
    """Refuse a key after a channel's name here, since the usual error would quote the secret."""
    for text in channels if isinstance(channels, list) else [channels]:
        if found := _CHANNEL_WITH_KEY.match(str(text)):
            example = f'keys = {{ "{found[1]}" = "..." }}'
            raise SettingError("channels", f"a channel's key goes under [[irc]], as {example}")


def risks(network: IrcNetwork) -> Iterator[str]:
    """Warnings about settings that are allowed, but that the operator should know of."""
    logs_in = any(_LOGIN_LINE.search(line) for line in network.on_connect)
    if not network.tls and (network.password or logs_in):
        yield (
            f"The password for {network.name} is sent without TLS, so anyone on the way to "
            f"{network.host} can read it. Use tls = true, or ircs:// in an address."
        )
    if not network.admins:
        yield (
            f"Nobody is an admin on {network.name}. Start Holecard with --admin YOUR_ACCOUNT or, "
            "without services, --admin 'NICK!USER@HOST'. A config file has admins under [[irc]]."
        )
