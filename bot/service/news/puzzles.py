"""The daily puzzle in the news."""

from bot.api.news import News
from bot.casino.puzzle import results
from bot.casino.state.casino import Casino
from bot.casino.stored.untold_news import PuzzleRecap
from bot.commands.puzzle.recap import read
from bot.persistence.store import Store


async def recap(store: Store, casino: Casino, id: str, story: PuzzleRecap) -> News | None:
    """None if it has waited for its channel until it is no longer about yesterday."""
    played = results.yesterday(casino)
    if played is None or played.day != story.day:
        return None
    found = await read(store, casino, played)
    return News(id, found.reply()) if found else None
