from bot.persistence.database import Database
from bot.persistence.maintenance import Maintenance


async def erase(db: Database, casino: int) -> None:
    await Maintenance(db).erase_casino(casino)
