from bot.persistence.database import CommitError
from bot.persistence.files import InUse, require_folder

__all__ = ["CommitError", "InUse", "require_folder"]
