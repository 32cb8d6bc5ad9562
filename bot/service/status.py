"""The figures behind /health and /metrics."""

from typing import NamedTuple

from bot.casino.state.directory import Directory
from bot.service.committer import Committer


class Status(NamedTuple):
    frozen: bool
    tables: int
    seated: int
    channels_connected: int
    channels_cut_off: int
    requests: int
    rounds: int
    commits: int
    failed_commits: int
    stuck: int = 0
    """Tables that a fault keeps from moving on."""


def take_status(directory: Directory, committer: Committer, requests: int) -> Status:
    tables = directory.tables.by_id.values()
    places = {place for table in tables if not table.private for place in table.places}
    connected = len(directory.runtime.connected & places)
    return Status(
        frozen=directory.runtime.frozen,
        tables=len(tables),
        seated=sum(len(table.seats) for table in tables),
        channels_connected=connected,
        channels_cut_off=len(places) - connected,
        requests=requests,
        rounds=committer.rounds,
        commits=committer.commits,
        failed_commits=committer.failures,
        stuck=sum(table.fault is not None for table in tables),
    )
