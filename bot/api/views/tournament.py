"""A tournament as everyone may see it."""

from msgspec import Struct

from bot.engine.contest import Stage


class Stack(Struct, frozen=True, gc=False):
    """An entrant who is still in, with their chips after the last hand."""

    rank: int
    player: int
    name: str
    stack: int
    in_danger: bool
    """True if the entrant would be out were the next cut, or the qualifier's end, to come now."""
    may_bet_in_secret: bool


class TournamentView(Struct, frozen=True, gc=False):
    starts_at: float
    entrants: int
    for_points: bool
    stage: Stage | None = None
    """None during sign-up."""
    hand: int = 0
    """The stage's hand that is being bet on or played, from 1."""
    stacks: tuple[Stack, ...] = ()
    """The stacks, largest first. A player's own view has only theirs."""
    left: int = 0
    next_cut: int | None = None
    """The hand after which the smallest stack is out."""
    button: int | None = None
    """In the final, the seat that bets and plays first. `TableView.call` awaits one at a time."""
    late_stack: int | None = None
    """What someone who entered now would start with. None unless a qualifier takes latecomers."""
    private_hands: bool = False
    """True if those who are not in it can be offered a private hand."""
    sign_up: int = 0
    """The number that `enter` and `tournament withdraw` take to mean this tournament."""
    near: bool = True
    """False while the start is so far off that the table should hardly mention it."""

    def stack_of(self, player: int) -> Stack | None:
        return next((stack for stack in self.stacks if stack.player == player), None)
