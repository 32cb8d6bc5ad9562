from bot.adapters.discord_support.receiving.slash import localised as localised
