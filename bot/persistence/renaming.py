from bot.persistence.database import Database
from bot.persistence.maintenance import Maintenance


async def rename_network(db: Database, casino: int, old: str, new: str) -> None:
    await Maintenance(db).rename_network(casino, old, new)
