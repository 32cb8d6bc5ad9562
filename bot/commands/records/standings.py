from bot.api.phrase import Phrase
from bot.casino.state.casino import Casino
from bot.commands.leaderboards import PAGE as PAGE
from bot.commands.leaderboards import Chosen as Chosen
from bot.commands.leaderboards import row as row
from bot.commands.seasons import final_rank
from bot.commands.seasons import final_standings as final_standings
from bot.commands.seasons import last_day as last_day
from bot.commands.tournaments import as_points as as_points
from bot.persistence.database import Database
from bot.persistence.store import Store


async def final_place(db: Database, casino: Casino, season: int, player: int) -> Phrase | None:
    return await final_rank(Store(db), casino, season, player)
