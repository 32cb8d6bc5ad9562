from bot.persistence.queries.history import exported_rounds as rounds
from bot.persistence.queries.seasons import exported_standings as standings
from bot.persistence.queries.tournaments import exported_placings as placings

__all__ = ["placings", "rounds", "standings"]
