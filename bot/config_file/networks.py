"""IRC networks, from `[[irc]]` sections and `--irc` addresses."""

import re
from collections.abc import Mapping
from dataclasses import replace
from os.path import expanduser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bot.api.plan import StartError
from bot.config import IrcNetwork
from bot.config_file.text import Section
from bot.engine.settings import SettingError, amend

PASSWORD_VARIABLE = "HOLECARD_IRC_PASSWORD"


def from_section(settings: Section, folder: Path, environ: Mapping[str, str]) -> IrcNetwork:
    if "password" in settings:
        raise SettingError("password", "is not kept here; use password_env or password_file")
    network = amend(IrcNetwork(), settings)
    if not network.host:
        raise SettingError("host", "is missing")
    if re.fullmatch(r"[^:]+:\d+", network.host):
        raise SettingError("host", "must be the name alone; the port goes in port")
    if network.password_env and network.password_file:
        raise SettingError("password_file", "cannot be used together with password_env")
    ca_file = str(folder / expanduser(network.ca_file)) if network.ca_file else ""
    if ca_file and not Path(ca_file).is_file():
        raise SettingError("ca_file", f"there is no file {ca_file}")
    return replace(
        network,
        name=(network.name or network.host.replace(":", "-")).lower(),
        port=network.port if network.tls or "port" in settings else 6667,
        ca_file=ca_file,
        password=_password(network, folder, environ),
    )


def _password(network: IrcNetwork, folder: Path, environ: Mapping[str, str]) -> str:
    if name := network.password_env:
        if not environ.get(name):
            # What does not look like a variable's name may be the password itself.
            variable = name if re.fullmatch(r"[A-Z_][A-Z0-9_]*", name) else "that it names"
            raise SettingError("password_env", f"the environment variable {variable} is not set")
        return environ[name]
    if not network.password_file:
        return ""
    path = folder / expanduser(network.password_file)
    try:
        password = path.read_text("utf-8-sig").strip("\r\n")
    except (OSError, UnicodeDecodeError) as error:
        cause = getattr(error, "strerror", "not UTF-8")
        raise SettingError("password_file", f"{path}: {cause}") from None
    if not password or not password.isprintable():
        raise SettingError("password_file", f"{path} must hold the password on one line")
    return password


def from_url(url: str, environ: Mapping[str, str]) -> IrcNetwork:
    """`ircs://[nick@]host[:port]/#channel[,#another]`; `irc://` for no TLS."""
    try:
        parts = urlsplit(url.strip())
        port = parts.port
    except ValueError:
        raise StartError("the host or port is not valid") from None
    if parts.password is not None:
        raise StartError(f"a password on the command line can be seen; set {PASSWORD_VARIABLE}")
    names = unquote(parts.path.lstrip("/") + (f"#{parts.fragment}" if parts.fragment else ""))
    if parts.scheme not in ("irc", "ircs") or not parts.hostname or not names:
        raise StartError("the address must look like 'ircs://host/#channel', quotes included")
    settings: Section = {
        "host": parts.hostname,
        "tls": parts.scheme == "ircs",
        "channels": [name if name[:1] in ("#", "&") else f"#{name}" for name in names.split(",")],
    }
    optional = {
        "port": port,
        "nick": parts.username,
        "password_env": PASSWORD_VARIABLE if environ.get(PASSWORD_VARIABLE) else None,
    }
    settings |= {key: value for key, value in optional.items() if value is not None}
    return from_section(settings, Path(), environ)
