from bot.commands.leaderboards import MOST_PAGES

__all__ = ["MOST_PAGES"]
