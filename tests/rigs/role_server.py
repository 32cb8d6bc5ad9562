"""A platform that keeps roles, to attach to a `House` in place of its Discord."""

from collections import defaultdict

from bot.api.news import Delivery
from tests.rigs.house import realm_of

VIP, GOLD = "111111111111111111", "222222222222222222"


class RoleServer:
    def __init__(self, house):
        self.show, self.announce, self.tell = house.show, house.announce, house.tell
        self.realm_of, self._house = realm_of, house
        self.holders, self.requests = defaultdict(set), []
        self.answers = {}
        """What a request for a role gets, if it is not to succeed."""
        self.attach()

    def attach(self):
        self._house.service.attach("discord", self)

    async def restart(self, down=0):
        await self._house.restart(down)
        self.attach()
        await self._house.service.quiet()

    def roles(self, identity):
        return frozenset({"everyone", *(r for r, held in self.holders.items() if identity in held)})

    def post(self, channel, news, report):
        self.announce(channel, news.message.text)
        report(Delivery(done=True))

    def show_standings(self, channel, sheet, shown, report):
        report(Delivery(done=True))

    def change_roles(self, realm, changes, report):
        [change] = changes
        self.requests.append(change)
        answer, holders = self.answers.get(change.role, Delivery(True)), self.holders[change.role]
        if answer.done:
            (holders.add if change.held else holders.discard)(change.identity)
        elif answer.obstacle == "absent":  # whoever leaves a server loses their roles
            holders.discard(change.identity)
        report(answer)

    def why_cannot_post(self, channel):
        return None

    def why_cannot_give(self, realm, role):
        return None

    def why_cannot_ping(self, realm, role):
        return None

    def role_names(self, realm):
        return {VIP: "VIP", GOLD: "Gold Card"}

    async def roles_held(self, realm, identity):
        return self.roles(identity)
