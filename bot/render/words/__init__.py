"""Everything that the dealer says, by subject. Import the package, and write `words.play.BETS`."""

# ruff: noqa: F401

from bot.render.words import (
    admin,
    boards,
    cards,
    crowd,
    discord,
    discord_hands,
    discord_sheets,
    discord_tournament,
    funds,
    general,
    help,
    insight,
    irc,
    money,
    money_change,
    offers,
    personal,
    play,
    private_hands,
    seasons,
    seats,
    settings,
    setup,
    table,
    terminal,
    times,
    tournaments,
    units,
)
