"""News of who leads a season."""

from bot.casino import news_queue
from bot.casino.state.casino import Casino
from bot.casino.stored.untold_news import NewLeader

LEADER_SECONDS = 3600
"""The least time between two announcements of a new leader."""


def follow_leader(casino: Casino, player: int) -> float | None:
    """Announce a new leader, or return the seconds until that may be done."""
    state, story, now = casino.news, NewLeader(casino.season.id, player), casino.clock.now()
    if story == state.leader:
        return None
    if 0 < (wait := state.leader_at + LEADER_SECONDS - now) <= LEADER_SECONDS:
        return wait  # A longer wait could only come from a clock that was ahead.
    state.leader, state.leader_at = story, now
    state.untold = [each for each in state.untold if not isinstance(each.story, NewLeader)]
    news_queue.add(casino, story)
    casino.save()
    return None
