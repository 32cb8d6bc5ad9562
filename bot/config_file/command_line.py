"""Laying `--irc` and `--admin` over the networks of the config file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.api.plan import StartError
from bot.config import IrcNetwork
from bot.config_file import irc_url, networks
from bot.config_file.text import Section
from bot.settings.fields import amend

_USUAL_PORTS = {*range(6660, 6670), 6697, 7000}
"""On one host these lead to one network. Any other port may be another server."""


def add_address(found: dict[str, IrcNetwork], url: str, environ: Mapping[str, str]) -> IrcNetwork:
    """Join an address to the network on its host, or add a new one.

    Returns that network with only the address's own channels.
    """
    settings, given = irc_url.settings(url), networks.from_url(url, environ)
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
    """The config's name, admins and login hold. TLS is used if either asks for it."""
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
    """`who` is for the one network among `named`, unless it starts with `irc:NETWORK/`."""
    if place := re.fullmatch(r"(?i)irc:([^/]+)/(.+)", who := who.strip()):
        named, who = [place[1].lower()], place[2]
        if named[0] not in found:
            raise StartError(f"no network is named {named[0]}")
    if not named or who.lower().startswith("discord:"):
        raise StartError("this is for an IRC network; on Discord, whoever has Manage Server is one")
    if len(named) > 1:  # one name may belong to strangers on two networks
        raise StartError(f"say on which network, as in irc:{named[0]}/{who}")
    if not re.match(r"(?i)(account|mask):", who):
        who = f"mask:{who}" if re.search("[!@]", who) else f"account:{who}"
    kind, _, name = who.partition(":")
    network = found[named[0]]
    admins = dict.fromkeys([*network.admins, f"{kind.lower()}:{name}"])
    found[network.name] = amend(network, {"admins": list(admins)})
