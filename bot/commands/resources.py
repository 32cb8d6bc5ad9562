from bot.commands.call import Resources

__all__ = ["Resources"]
