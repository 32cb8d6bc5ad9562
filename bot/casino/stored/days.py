"""What is kept about days: streaks, and a change of time zone. A day is an ISO date."""

from msgspec import Struct


class Streak(Struct, frozen=True, gc=False, omit_defaults=True):
    days: int = 0
    """On how many days it was kept. A day that was forgiven is not one of them."""
    last: str = ""
    """The latest of those days."""
    forgiven: str = ""
    """The latest day that was missed and forgiven, if any."""


class ZoneChange(Struct, frozen=True, gc=False):
    """The day that was under way when the time zone last changed. It ends as it would have."""

    day: str
    ends_at: float
    zone: str
    """The zone in which `ends_at` is midnight."""
    cut_short: tuple[str, ...] = ()
    """The days that this and earlier changes have shortened or left out."""
