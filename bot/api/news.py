"""A casino's news and log, for outlets that can do more with them than `Outlet.announce`."""

from collections.abc import Callable, Mapping
from typing import Literal, Protocol, runtime_checkable

from msgspec import Struct

from bot.api.phrase import Phrase
from bot.api.replies import Reply, Sheet


class News(Struct, frozen=True, gc=False):
    id: str
    """It stays the same at every try, also after a restart, so a repeat can be recognised."""
    message: Reply
    """Its `text` is complete by itself. It may also have a `sheet` and `offers`."""
    winners: tuple[str, ...] = ()
    """The identities that the announcement may alert. It must alert nobody else."""
    takes_place_in: str | None = None
    """The channel to which readers should go, if it is not the one that gets the news."""
    addressed_to: tuple[str, ...] = ()
    """The identities to name beside the text, so that each of them is alerted."""
    role: str | None = None
    """A role to alert, on a platform that has roles."""


class Event(Struct, frozen=True, gc=False):
    """Something to list in a community's calendar."""

    id: int
    channel: str
    starts_at: float
    ends_at: float
    title: Phrase
    about: Phrase


Obstacle = Literal["no_permission", "gone", "powers", "out_of_reach", "absent", "refused"]
"""Why a role cannot be given or taken: the bot may not manage roles, the role does not exist, it
lets its members moderate, it is not the bot's to give, the person has left, or no reason is known.
"""


class Delivery(Struct, frozen=True, gc=False):
    done: bool
    """Whether the platform took it. If not, the service tries again later."""
    trouble: Phrase | None = None
    """What an admin would have to mend. They are told of each template once."""
    shown: str = ""
    """What the outlet needs to find its standings, its events or news with buttons again."""
    obstacle: Obstacle | None = None
    """After `change_roles`, why it would be no use to try again soon."""


Report = Callable[[Delivery], None]
"""The outlet calls it once, when the outcome is known."""


class RoleChange(Struct, frozen=True, gc=False):
    identity: str
    role: str
    held: bool


@runtime_checkable
class NewsOutlet(Protocol):
    """An outlet that confirms news. Any other gets it by `announce`, in connected channels."""

    def post(self, channel: str, news: News, report: Report) -> None:
        """Post the news, and report whether the platform has taken it."""


@runtime_checkable
class CeremonyOutlet(NewsOutlet, Protocol):
    """For a platform with many communities, messages that can be edited, and roles."""

    def realm_of(self, channel: str) -> str | None:
        """The realm that a channel is in. None if the bot cannot see the channel."""

    def show_standings(self, channel: str, sheet: Sheet, shown: str, report: Report) -> None:
        """Post, edit or move a casino's one standings message. `shown` is as last reported."""

    def change_roles(self, realm: str, changes: list[RoleChange], report: Report) -> None:
        """Give and take roles, stopping at the first obstacle. A change may come twice."""


@runtime_checkable
class EventsOutlet(Protocol):
    """For a platform whose communities have a calendar, and whose news has buttons."""

    def show_events(self, realm: str, events: list[Event], shown: str, report: Report) -> None:
        """Make these the realm's only events from the bot. `shown` is as last reported.

        After a crash `shown` may lack what the last call made, which must not be made again.
        What the platform refuses for good counts as done.
        """

    def remove_offers(self, channel: str, shown: str, report: Report) -> None:
        """Take the buttons off the news for which `post` reported this `shown`."""


@runtime_checkable
class PermissionsOutlet(Protocol):
    """An outlet that can tell beforehand what its platform would refuse. None means no obstacle."""

    def why_cannot_post(self, channel: str) -> Phrase | None: ...

    def why_cannot_give(self, realm: str, role: str) -> Obstacle | None: ...

    def role_names(self, realm: str) -> Mapping[str, str]:
        """The name of each role, by its id. Empty while the realm cannot be seen."""

    async def roles_held(self, realm: str, identity: str) -> frozenset[str] | None:
        """Ask the platform for someone's roles. None if they are not found in the realm."""

    def why_cannot_ping(self, realm: str, role: str) -> Phrase | None: ...
