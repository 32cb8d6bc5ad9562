"""The champion's role stays with the player when their identities change."""

import re

import pytest

from bot.api.news import Delivery
from bot.api.plan import Plan
from tests.rigs.house import DISCORD, MAIN, RESET, identity, realm_of, table
from tests.rigs.shoes import WIN

ANNIE = identity("annie", "discord")


class Server:
    """An outlet that only keeps a role."""

    def __init__(self, house):
        self.show, self.announce, self.tell = house.show, house.announce, house.tell
        self.realm_of, self.holders = realm_of, set()

    def post(self, channel, news, report):
        report(Delivery(done=True))

    def show_standings(self, channel, sheet, shown, report):
        report(Delivery(done=True))

    def change_roles(self, realm, changes, report):
        for change in changes:
            (self.holders.add if change.held else self.holders.discard)(change.identity)
        report(Delivery(done=True))


@pytest.mark.parametrize(("parted", "holders"), [("discord", set()), ("irc", {ANNIE})])
async def test_the_role_follows_a_link_and_its_undoing(open_house, parted, holders):
    plan = Plan((table(channels=[MAIN, DISCORD]),), {"champion_role": "123456789012345678"})
    house = await open_house(WIN, plan=plan)
    house.service.attach("discord", server := Server(house))
    await house.play(f"ann: bet 10, ann: stand, ann: quit, {RESET}")
    await house.wait(60)
    code = re.search(r"code is (\w+)", await house.ask("ann", "link", private=True))[1]
    await house.ask("annie", f"link {code}", DISCORD, hidden=True)
    await house.wait(60)
    assert server.holders == {ANNIE}
    await house.ask("boss", f"admin unlink {ANNIE} {parted}")
    await house.wait(60)
    assert server.holders == holders


async def test_a_new_win_gives_the_role_to_a_champion_who_has_lost_it(open_house):
    plan = Plan((table(channels=[DISCORD]),), {"champion_role": "123456789012345678"})
    house = await open_house(WIN, rest=f"{WIN} " * 9, plan=plan)
    house.service.attach("discord", server := Server(house))
    for _ in range(2):
        await house.play(f"annie: bet 10, annie: stand, annie: quit, {RESET}", DISCORD)
        await house.wait(60)
        assert server.holders == {ANNIE}
        server.holders.clear()  # she leaves and comes back, or an admin takes it
        await house.restart()
        house.service.attach("discord", server)
