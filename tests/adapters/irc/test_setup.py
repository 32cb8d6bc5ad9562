"""`admin setup` on a real server, where it prints commands to paste."""

import re


async def test_an_admin_pastes_a_month_together(open_table):
    dealer, boss = await open_table("boss", admins=("mask:boss!*@*",))
    await dealer.play((boss, "!admin setup"))
    await dealer.wait(60, boss)
    printed = " | ".join(boss.heard())
    for label in ("A wallet", "For a crowd", "Fair", "Yes", "Deutsch"):
        await dealer.play((boss, re.search(rf"{label}:.*?(!admin [^|]+)", printed)[1].strip()))
        await dealer.wait(30, boss)
    casino = dealer.service.directory.realms["irc:home"]
    settings, [table] = casino.settings, casino.public_tables()
    assert casino.has_wallet and table.mode.seasonal and table.rules.seats == 500
    assert (settings.monthly_reset, settings.format) == (True, "fair")
    assert (settings.tournament_times, settings.language) == ("fri 20:00", "de")
