"""What the config file asks of the service."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class TablePlan:
    name: str
    channels: tuple[str, ...]
    settings: Mapping[str, str] = field(default_factory=dict)
    """`rules`, which names a preset, and any of that preset's keys."""


@dataclass(frozen=True)
class SharedCasino:
    realms: tuple[str, ...]
    admins: tuple[str, ...] = ()
    """Identities."""


@dataclass(frozen=True)
class NetworkPlan:
    host: str
    """By which its chips are found again if it is given another name."""
    has_admins: bool


@dataclass(frozen=True)
class Plan:
    tables: tuple[TablePlan, ...] = ()
    casino: Mapping[str, str] = field(default_factory=dict)
    """Settings for every casino."""
    shared: tuple[SharedCasino, ...] = ()
    counts: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """More counting systems: tags for an ace, 2 to 9 and a ten."""
    outlets: frozenset[str] | None = None
    """The platforms of this run, if not all. What is stored for the others is left alone."""
    languages: Path | None = None
    """A folder of the operator's own catalogues."""
    networks: Mapping[str, NetworkPlan] = field(default_factory=dict)
    """By outlet, for the platforms that have networks."""


class StartError(Exception):
    """The service cannot start. The message gives the cause and the way out."""
