"""The daily puzzle: the same few decisions for everyone in a casino, and one attempt for each."""

from bot.casino.hooks import Feature
from bot.casino.puzzle import attempts, results
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player


class Puzzles(Feature):
    follow_calendar = staticmethod(results.follow_calendar)

    def merge(self, casino: Casino, old: Player, kept: Player) -> None:
        attempts.share(casino, old, kept)
        old.attempt = None
