"""What the service needs from outside: somewhere to speak, and the time."""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, runtime_checkable

from bot.api.phrase import Phrase
from bot.api.views.updates import Update


class Outlet(Protocol):
    """An adapter's side of the service. No method may block; they queue and return."""

    def show(self, channel: str, update: Update) -> None:
        """Draw an update. Call `delivered` once its prompts are out, or need no message."""

    def announce(self, channel: str, text: Phrase) -> None:
        """Say something that belongs to no update, such as that play is frozen."""

    def tell(self, identity: str, text: Phrase) -> None:
        """Say something to one person, privately or not at all."""


@runtime_checkable
class WakingOutlet(Protocol):
    """An outlet that lets idle casinos leave memory. With any other, its tables' casinos stay.

    It awaits the service's `wake` before it asks or reports anything about a realm. Each method
    gets those of a casino's public channels that are the outlet's, with the realm of each.
    """

    def woke(self, channels: Mapping[str, str]) -> None:
        """A casino has been loaded, and has yet to say anything. Report what is `connected`."""

    def may_sleep(self, channels: Mapping[str, str]) -> bool:
        """False while there is still something to draw or to try again in the channels."""

    def slept(self, channels: Mapping[str, str]) -> None:
        """The casino has left memory, and the channels no longer count as connected."""


class PlatformError(Exception):
    """A platform cannot be used until the operator acts. The message says why, in one line."""


class Finding(NamedTuple):
    """What an adapter found when it tried its platform, in `holecard check --connect`."""

    ok: bool
    text: str
    """What was tried and what happened, in one line. It holds no secret."""
    remedy: str = ""
    """What the operator should do about a failure."""


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The system's time. Tests pass in an object with the same methods."""

    def now(self) -> float:
        """The date and time, in epoch seconds."""
        return time.time()

    def steady(self) -> float:
        """Seconds on the timers' own scale, which setting the date does not move."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)
