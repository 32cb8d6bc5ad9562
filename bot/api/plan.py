"""What the config file asks of the service."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.api.ownership import Ownership


@dataclass(frozen=True)
class TablePlan:
    name: str
    channels: tuple[str, ...]
    settings: Mapping[str, str] = field(default_factory=dict)
    """The key `rules` names a preset, and each other key overrides one of its settings."""


@dataclass(frozen=True)
class SharedCasino:
    realms: tuple[str, ...]
    admins: tuple[str, ...] = ()
    """The identities of its admins."""


@dataclass(frozen=True)
class NetworkPlan:
    host: str
    """The server's host, by which the network's chips are found again if it is renamed."""
    has_admins: bool


@dataclass(frozen=True)
class Plan:
    tables: tuple[TablePlan, ...] = ()
    casino: Mapping[str, str] = field(default_factory=dict)
    """Settings for every casino."""
    shared: tuple[SharedCasino, ...] = ()
    outlets: frozenset[str] | None = None
    """The outlets of this run, or None for all. What is stored for others is left alone."""
    networks: Mapping[str, NetworkPlan] = field(default_factory=dict)
    """Each IRC network of this run, by its outlet's name."""
    counts: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """More counting systems: tags for an ace, 2 to 9 and a ten."""
    languages: Path | None = None
    """A folder of the operator's own catalogues."""
    ownership: Ownership = field(default_factory=Ownership)
    """The casinos that are this process's own. Only on PostgreSQL can that be fewer than all."""


class StartError(Exception):
    """The service cannot start. The message gives the cause and the way out."""
