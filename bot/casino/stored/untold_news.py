"""News that waits to be told. It holds players' numbers, so forgetting one leaves no name here."""

from msgspec import Struct, field

from bot.casino.stored.history import AdminAct
from bot.casino.stored.puzzle_results import Recaps


class SeasonTurned(Struct, frozen=True, tag=True):
    ended: int | None
    """The id of the season that was archived, if one was."""
    begun: int | None


class LastDay(Struct, frozen=True, tag=True):
    season: int


class NewLeader(Struct, frozen=True, tag=True):
    season: int
    player: int


class TableStory(Struct, frozen=True, tag=True):
    """A story that is posted at one table and in the news channel, but not at other tables."""

    table: int


class SignUp(TableStory, frozen=True):
    starts_at: float
    sign_up: int = 0
    role_in: tuple[str, ...] = ()
    """The channels in which it pings `tournament_role`."""


class Reminder(TableStory, frozen=True):
    starts_at: float
    sign_up: int
    players: tuple[int, ...]


class TournamentOver(TableStory, frozen=True):
    number: int


class PuzzleRecap(Struct, frozen=True, tag=True):
    day: str


class Logged(Struct, frozen=True, tag=True):
    act: AdminAct
    remark: str = ""
    """What the admin wrote that is posted with the act, but not kept with it."""


Story = (
    SeasonTurned | LastDay | NewLeader | SignUp | Reminder | TournamentOver | PuzzleRecap | Logged
)


class Untold(Struct, eq=False):
    id: str
    story: Story
    channels: list[str]
    """The channels that have yet to get the story."""
    heard_in: list[str] = []


class Champions(Struct, frozen=True):
    role: str = "none"
    players: tuple[int, ...] = ()
    season: int = 0
    """The id of the season that they won. Each win gives the role again, in case it was removed."""
    realm: str = ""
    """Where the role is. Empty in a file of format 3, whose champions have no `Grant` yet."""


class Invitation(Struct, frozen=True):
    """A sign-up's message that still has its buttons."""

    sign_up: int
    starts_at: float
    channel: str
    shown: str
    """What the channel's outlet needs to find it again."""


class Calendar(Struct):
    """The scheduled events that one realm has been given."""

    starts: dict[int, float] | None = {}
    """Each tournament's start, by its sign-up's number. None while the outlet is changing them."""
    shown: str = ""
    """What the outlet needs to find them again."""


class NewsState(Struct):
    untold: list[Untold] = []
    """The stories that wait to be posted, oldest first."""
    leader: NewLeader | None = None
    """The last leader who was announced."""
    leader_at: float = 0
    champions: Champions = Champions()
    """Who is to have the champion's role."""
    standings: str = ""
    """What an outlet needs to find its standings message again. Only that outlet reads it."""
    invitations: list[Invitation] = []
    calendars: dict[str, Calendar] = {}
    troubles_told: set[str] = set()
    """The template keys of the faults that an admin has been told of already."""
    recaps: Recaps = field(default_factory=Recaps)
