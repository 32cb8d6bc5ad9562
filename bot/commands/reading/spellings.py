from bot.commands.reading.parsing import own_words

__all__ = ["own_words"]
