"""The kinds of table, one file each, behind the interface in `bot.casino.state.mode`."""
