"""Laying `--irc` addresses and `--admin` over the networks of the config file.

No error quotes a part of an address that could be a key or a password.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bot.api.plan import StartError
from bot.config import IrcNetwork
from bot.config_file import networks
from bot.config_file.text import Section
from bot.settings.fields import amend

PASSWORD_VARIABLE = "HOLECARD_IRC_PASSWORD"

_URL = re.compile(r"(ircs?)6?://([^/#?]*)([^?]*)\??(.*)", re.IGNORECASE | re.DOTALL)
_FORM = "the address must look like 'ircs://host/#channel', quotes included"
_NO_PASSWORD = f"a password on the command line can be seen; set {PASSWORD_VARIABLE}"
_FLAGS = {"ischannel", "isserver", "ishost", "needkey", "needpass", "isnick", "isuser", "isnetwork"}
"""Words that follow a comma to describe the target. They are not channels."""
_USUAL_PORTS = {*range(6660, 6670), 6697, 7000}
"""These ports of one host are taken to be the same network. Any other may be another server."""


def add_address(found: dict[str, IrcNetwork], url: str, environ: Mapping[str, str]) -> IrcNetwork:
    """Join an address to its host's network, or add one. Return it with only these channels."""
    settings = _url_settings(url)
    if environ.get(PASSWORD_VARIABLE):
        settings["password_env"] = PASSWORD_VARIABLE
    given = networks.from_section(settings, Path(), environ)
    on_host = [each for each in found.values() if _is_meant(each, given, settings)]
    same = [each for each in on_host if each.port == given.port] or on_host
    if len(same) > 1:
        names = " and ".join(each.name for each in same)
        raise StartError(f"{names} are both on {given.host}; add the channel to one's section")
    if not same and given.name in found:
        raise StartError(f"a network is named {given.name} already; give it a name in the config")
    network = _joined(same[0], given, settings) if same else given
    found[network.name] = network
    return replace(network, channels=given.channels)


def _is_meant(network: IrcNetwork, given: IrcNetwork, settings: Section) -> bool:
    ports = {network.port, given.port}
    one_server = "port" not in settings or len(ports) == 1 or ports <= _USUAL_PORTS
    return one_server and network.host.lower().rstrip(".") == given.host.rstrip(".")


def _joined(network: IrcNetwork, given: IrcNetwork, settings: Section) -> IrcNetwork:
    """The network keeps its name, admins and login. It gets TLS if either of the two asks."""
    secured = given if given.tls and not network.tls else network
    return replace(
        network,
        tls=secured.tls,
        port=secured.port,
        nick=settings.get("nick", network.nick),
        account=network.account or (network.nick if network.password else ""),
        password=network.password or given.password,
        channels=tuple(dict.fromkeys(network.channels + given.channels)),
        keys={**network.keys, **given.keys},
    )


def add_admin(found: dict[str, IrcNetwork], named: Sequence[str], who: str) -> None:
    """Make `who` an admin of the one network in `named`, or of the one in its `irc:NETWORK/`."""
    if prefixed := re.fullmatch(r"(?i)irc:([^/]+)/(.+)", who := who.strip()):
        named, who = [prefixed[1].lower()], prefixed[2]
        if named[0] not in found:
            raise StartError(f"no network is named {named[0]}")
    if not named or who.lower().startswith("discord:"):
        raise StartError("this is for an IRC network; on Discord, whoever has Manage Server is one")
    if len(named) > 1:  # On two networks, the same name may belong to different people.
        raise StartError(f"say on which network, as in irc:{named[0]}/{who}")
    if not re.match(r"(?i)(account|mask):", who):
        who = f"mask:{who}" if re.search("[!@]", who) else f"account:{who}"
    kind, _, name = who.partition(":")
    network = found[named[0]]
    admins = dict.fromkeys([*network.admins, f"{kind.lower()}:{name}"])
    found[network.name] = amend(network, {"admins": list(admins)})


def _url_settings(url: str) -> Section:
    """An address, in the forms that IRC clients write, as the settings of an `[[irc]]` section.

    The form is `ircs://[nick@]host[:[+]port]/#channel[,#another][?key=KEY[,KEY]]`, or `irc://` for
    no TLS.

    >>> _url_settings("irc://example.org:+6697/bj/?key=sesame")["keys"]
    {'#bj': 'sesame'}
    """
    if not (found := _URL.fullmatch(url.strip())):
        raise StartError(_FORM)
    scheme, server, path, query = found.groups()
    return _server(server, tls=scheme.lower() == "ircs") | _channels(path, query)


def _server(text: str, *, tls: bool) -> Section:
    text, plus = re.subn(r":(\+|%2[bB])(?=\d+$)", ":", text)
    try:
        parts = urlsplit(f"//{text}")
        port = parts.port
    except ValueError:
        raise StartError("the host or port is not valid") from None
    if parts.password is not None:
        raise StartError(_NO_PASSWORD)
    if not parts.hostname:
        raise StartError(_FORM)
    nick = parts.username and unquote(parts.username)
    found = {"host": parts.hostname, "tls": tls or bool(plus), "port": port, "nick": nick}
    return {key: value for key, value in found.items() if value is not None}


def _channels(path: str, query: str) -> Section:
    targets, _, spaced_keys = unquote(path.strip("/")).partition(" ")
    options = _options(query)
    if spaced_keys and "key" in options:
        raise StartError("the key is given twice")
    words = [word.strip("/") for word in f"{targets},{options.get('channel', '')}".split(",")]
    flags = _FLAGS.intersection(map(str.lower, words[1:]))
    names = [w if w[0] in "#&" else f"#{w}" for w in words if w and w.lower() not in flags]
    given = options.get("key", spaced_keys)
    keys = given.split(",") if given else []
    if not names or flags & {"isnick", "isuser"}:
        raise StartError(_FORM)
    if "isnetwork" in flags:
        raise StartError("the address must name a server, not a network")
    if "needkey" in flags and not keys:
        raise StartError("the channel needs a key: end the address with ?key=KEY")
    if len(keys) > len(names):
        raise StartError("there are more keys than channels")
    return {"channels": names, "keys": {n: key for n, key in zip(names, keys, strict=False) if key}}


def _options(query: str) -> dict[str, str]:
    """Read what follows the `?`. `parse_qs` would not do, as it reads a + in a key as a space."""
    options: dict[str, str] = {}
    for pair in filter(None, query.split("&")):
        name, value = pair.split("=", 1) if "=" in pair else ("key", pair)
        name = name.lower()
        if name in ("pass", "password"):
            raise StartError(_NO_PASSWORD)
        if name not in ("key", "channel") or name in options:
            raise StartError("after the ?, the address takes only key=KEY and channel=NAME, once")
        options[name] = unquote(value)
    return options
