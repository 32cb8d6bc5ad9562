"""The sums behind the coach. Importing this loads NumPy."""

from bot.coach.analysis.decisions import values
from bot.coach.analysis.rounds import edge, strategy

__all__ = ["edge", "strategy", "values"]
