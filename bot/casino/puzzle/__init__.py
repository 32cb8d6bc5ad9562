"""The daily puzzle: the same few decisions for everyone in a casino, and one attempt for each."""

from bot.casino.hooks import Feature
from bot.casino.puzzle import attempts, results
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player
from bot.casino.stored.puzzle import Attempt


class Puzzles(Feature):
    follow_calendar = staticmethod(results.follow_calendar)
    same_person = staticmethod(attempts.share)

    def merge(self, casino: Casino, old: Player, kept: Player) -> None:
        attempts.share(casino, old, kept)
        old.attempt = None

    def unlinked(self, casino: Casino, player: Player, identity: str, fresh: Player) -> None:
        """A copy of today's attempt would not do, as it could be played first for the answers."""
        if attempt := attempts.of_today(casino, player):
            fresh.attempt = Attempt(attempt.day, elsewhere=True)
