"""What is kept about a tournament, from its sign-up to its ranks."""

from msgspec import Struct

from bot.engine.contest import Contest, Finish, Stage


class Entry(Struct, omit_defaults=True):
    """What must be known of an entrant to seat them at the start."""

    identity: str
    channel: str
    takes_private: bool = False
    secret_hand: int = 0
    """The hand of the final on which they bet in secret."""
    was_seated: bool = False
    """True if the start took the entrant from an ordinary seat, perhaps without their noticing."""
    turned_up: int = 0
    """The hand, counted over all stages, during which the entrant last said that they were here."""
    told: bool = False
    """True once the entrant has been told their place, or that they have none."""


class Tournament(Struct):
    starts_at: float
    for_points: bool
    entries: dict[int, Entry] = {}
    """The entrants by id, in the order in which they entered."""
    due: bool = False
    """True once its time has come. It starts when the round under way is over."""
    contest: Contest | None = None
    """None during sign-up."""
    seated_for: Stage | None = None
    """The stage for which the seats have been given out."""
    to_call: list[int] = []
    """The entrants who have no seat for that stage yet, as they hold cards at another table."""
    calling_until: float = 0
    """When the wait for `to_call` ends. It is 0, and starts again, while the table is cut off."""
    button: int = 0
    """The seat that bets first, in the final."""
    counted: int = 0
    """The last of the table's rounds that the contest has been told of."""
    alive_at: float = 0
    """When its table last moved on while the bot could be heard there."""
    sign_up: int = 0
    """The number by which buttons and commands tell it from the casino's other sign-ups."""
    opened_at: float = 0
    weekly: float = 0
    """For a weekly tournament, its slot in the timetable. An early start leaves that as it is."""
    unannounced: bool = False
    """True until its sign-up is in the news, and again after it has been moved."""
    shown_near: bool = False
    """True once its table has been drawn again for the last hour."""
    role_pinged: bool = False
    reminded: bool = False


class SignUps(Struct):
    """What a casino keeps from one sign-up to the next."""

    count: int = 0
    slots: list[float] = []
    """The weekly starts for which a sign-up has been opened."""
    quiet: bool = False
    """True if nobody entered the last weekly tournament, and nobody has played since."""


class PastTournament(Struct, frozen=True):
    casino: int
    number: int
    season: int
    at: int
    finishes: tuple[Finish, ...]
