from bot.commands.registry import suggest as suggest
