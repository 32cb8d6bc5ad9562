"""What is kept about a tournament, from its sign-up to its places."""

from msgspec import Struct

from bot.engine.contest import Contest, Finish, Stage


class Entry(Struct, omit_defaults=True):
    """Enough of an entrant to seat them at the start."""

    identity: str
    channel: str
    takes_private: bool = False
    secret_hand: int = 0
    """The hand of the final on which they bet in secret."""
    was_seated: bool = False
    """The start took them from ordinary play, which they may still think they are at."""


class Tournament(Struct):
    starts_at: float
    for_points: bool
    entries: dict[int, Entry] = {}
    """By player, in the order of entry."""
    due: bool = False
    """Its time has come, and it starts once the round under way is over."""
    contest: Contest | None = None
    """None during sign-up."""
    seated_for: Stage | None = None
    """The stage for which the seats have been given out."""
    to_call: list[int] = []
    """Who is yet to be seated for that stage, being in a hand at another table."""
    calling_until: float = 0
    """0 while the bot cannot be heard at the table. The wait starts anew once it can."""
    button: int = 0
    """The seat that bets first, in the final."""
    counted: int = 0
    """The last of the table's rounds that the contest has been told of."""
    alive_at: float = 0
    """When its table last moved on while the bot could be heard there."""


class PastTournament(Struct, frozen=True):
    casino: int
    number: int
    season: int
    at: int
    finishes: tuple[Finish, ...]
