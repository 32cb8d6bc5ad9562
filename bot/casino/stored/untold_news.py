"""News that waits to be told. It holds players' numbers, so forgetting one leaves no name here."""

from msgspec import Struct

from bot.casino.stored.history import AdminAct


class SeasonTurned(Struct, frozen=True, tag=True):
    ended: int | None
    """The id of the season that was archived, if one was."""
    begun: int | None


class LastDay(Struct, frozen=True, tag=True):
    season: int


class NewLeader(Struct, frozen=True, tag=True):
    season: int
    player: int


class SignUp(Struct, frozen=True, tag=True):
    table: int
    starts_at: float


class TournamentOver(Struct, frozen=True, tag=True):
    table: int
    number: int


class Logged(Struct, frozen=True, tag=True):
    act: AdminAct


Story = SeasonTurned | LastDay | NewLeader | SignUp | TournamentOver | Logged


class Untold(Struct, eq=False):
    id: str
    story: Story
    channels: list[str]
    """Those that have yet to hear it."""
    heard_in: list[str] = []


class Champions(Struct, frozen=True):
    role: str = "none"
    players: tuple[int, ...] = ()
    in_doubt: bool = False
    """Their identities have changed since, so the role is to be given and taken again."""
    season: int = 0
    """The id of the season that they won. A new win gives the role anew, as it may be gone."""


class NewsState(Struct):
    untold: list[Untold] = []
    """Oldest first."""
    leader: NewLeader | None = None
    """The last that was announced."""
    leader_at: float = 0
    champions: Champions = Champions()
    """Who has been given the champion's role."""
    standings: str = ""
    """An outlet's own note of its standings message."""
    troubles_told: set[str] = set()
    """The keys of their templates."""
