"""Having platforms give and take roles: those that were bought, and the champion's.

A request is made only for a grant that is on disk as pending, and the grant stays so until the
answer is. After a crash the request is made again, which does no harm.
"""

import logging
from collections import defaultdict
from functools import partial

from bot.api.keys import outlet_of, platform_of
from bot.api.news import CeremonyOutlet, Delivery, Report, RoleChange
from bot.casino import flow
from bot.casino.journal import Changes
from bot.casino.shop import belongings, roles
from bot.casino.state.casino import Casino
from bot.casino.state.directory import is_own_realm
from bot.casino.stored.players import Player
from bot.casino.stored.shop import Belongings, Grant
from bot.casino.stored.untold_news import Champions
from bot.commands.call import Call, Resources
from bot.commands.leaderboards import PAGE
from bot.persistence.queries.seasons import champions_board
from bot.render import words
from bot.service.committer import Committer
from bot.service.news.announcer import Announcer
from bot.service.news.chores import Chores

log = logging.getLogger(__name__)

AT_ONCE = 10
"""How many of a casino's players may be waiting for a platform's answer."""
_LONGEST_SLEEP = 3600
"""Timers miss a change of the wall clock, so a long wait is checked this often."""

_Answers = list[tuple[Grant, Delivery]]


class RoleKeeper(Chores):
    """Sees to each player whose belongings are due. That also ends titles whose time is up."""

    def __init__(self, resources: Resources, committer: Committer, announcer: Announcer) -> None:
        super().__init__(resources)
        self._committer, self._announcer = committer, announcer
        self._outlets = committer.publisher.outlets
        self._waiting: defaultdict[Casino, set[int]] = defaultdict(set)
        """The players who wait for an answer. They are pinned in memory meanwhile."""
        self._stalled: defaultdict[Casino, dict[int, Belongings]] = defaultdict(dict)
        """Those who are passed over until the next retry, or until these belongings change."""

    def resume(self, casino: Casino) -> None:
        if casino.belongings_due is not None:
            self._wake_at(casino, casino.belongings_due)
        self._report_refunds(casino)
        if any(roles.is_for_staff(casino, role) for role in casino.shop.sold_roles):
            self._announcer.report_trouble(casino, words.roles.SOLD_ROLE_HAS_NO_RIGHTS())

    def forget(self, casino: Casino) -> None:
        super().forget(casino)
        self._waiting.pop(casino, None)
        self._stalled.pop(casino, None)

    def _free_failed(self, casino: Casino) -> None:
        self._stalled.pop(casino, None)

    def after_commit(self, changes: Changes) -> None:
        for number in changes.casinos:
            self._report_refunds(self._directory.casinos[number])
        for (number, player), owned in changes.belongings.items():
            casino = self._directory.casinos[number]
            if self._stalled[casino].get(player) != owned:
                self._stalled[casino].pop(player, None)
                if owned.due is not None:
                    self._wake_at(casino, owned.due)

    def restore(self, call: Call) -> None:
        """Give back a role that the sender's command shows them to have lost, as by rejoining."""
        casino, player, who, realm = call.casino, call.player, call.who, call.where.realm
        if not (player and player.belongings and who.roles and realm):
            return
        owned, outlet = player.belongings, self._directory.permissions_at(realm)
        for grant in owned.grants:
            is_lost = grant.wanted and not grant.pending and grant.role not in who.roles
            if not is_lost or (grant.identity, grant.realm) != (who.identity, realm):
                continue
            if not (outlet and outlet.why_cannot_give(realm, grant.role)):
                owned = belongings.ask_again(owned, *grant.key)
        belongings.keep(casino, player, owned)

    # The champion

    async def crown(self, casino: Casino) -> None:
        """Owe the champion's role to the latest winners, and no longer to the earlier ones."""
        role = casino.settings.champion_role
        if role == "none" and not casino.news.champions.players:
            return
        realm = self._realm_with(casino, role)
        wanted = await self._champions(casino, role, realm) if realm else Champions()
        while (had := casino.news.champions) != wanted:
            concerned = [*had.players, *wanted.players]
            if all(player in casino.players for player in concerned):
                roles.crown(casino, wanted, self._realm_with(casino, had.role))
            else:
                await self._store.players.load_numbered(casino, concerned)

    async def _champions(self, casino: Casino, role: str, realm: str) -> Champions:
        """The winners of the latest season that had a winner."""
        for past in await self._store.seasons.recent(casino.id):
            board = champions_board(casino.id, past)
            if leaders := await self._store.boards.top(board, PAGE):
                firsts = tuple(each.player for each in leaders if each.rank == 1)
                return Champions(role, firsts, past.season.id, realm)
        return Champions()

    def _realm_with(self, casino: Casino, role: str) -> str:
        """Which of the casino's realms a role is in, or is likeliest to be in. Empty if none."""
        had, likely = casino.news.champions, []
        for realm in casino.realms if role != "none" else ():
            outlet = self._directory.permissions_at(realm)
            if is_own_realm(realm):
                continue
            if outlet and role in outlet.role_names(realm):
                return realm
            if platform_of(realm).has_roles or self._outlet(realm):
                likely.append(realm)
        return had.realm if had.realm in likely else next(iter(likely), "")

    # Asking the platform

    def _wake_at(self, casino: Casino, due: float) -> None:
        casino.belongings_due = min(due, casino.belongings_due or due)
        if (wait := due - self._clock.now()) > 0:
            self.start_within(casino, min(wait, _LONGEST_SLEEP))
        else:
            self.start(casino, retry=False)

    async def _work(self, casino: Casino) -> None:
        waiting, stalled = self._waiting[casino], self._stalled[casino]
        casino.belongings_due = None  # This run ends by finding the next.
        await self._committer.committed()
        now, room = self._clock.now(), AT_ONCE - len(waiting)
        due = await self._store.shop.due(casino.id, now, [*waiting, *stalled], room)
        for number in due:
            await self._store.players.load_numbered(casino, [number])
            await self._see_to(casino, casino.players[number])
        if due:
            self.start(casino, retry=False)
        elif later := await self._store.shop.next_due(casino.id, now):
            self._wake_at(casino, later)

    async def _see_to(self, casino: Casino, player: Player) -> None:
        belongings.review(casino, player)
        now, answers = self._clock.now(), _Answers()
        asked = [g for g in belongings.of(player).grants if g.pending and g.not_before <= now]
        if not asked:
            return
        self._waiting[casino].add(player.id)
        casino.players.pin(player.id)
        casino.holds += 1
        await self._committer.committed()

        def report(grant: Grant, delivery: Delivery) -> None:
            answers.append((grant, delivery))
            if len(answers) == len(asked) and not self._closed:
                self._answered(casino, player, answers)

        for grant in asked:
            self._ask(casino, grant, partial(report, grant))

    def _ask(self, casino: Casino, grant: Grant, report: Report) -> None:
        if grant.wanted and roles.is_for_staff(casino, grant.role):
            report(Delivery(False, obstacle="powers"))
        elif outlet := self._outlet(grant.realm):
            change = RoleChange(grant.identity, grant.role, grant.wanted)
            try:
                outlet.change_roles(grant.realm, [change], report)
            except Exception:
                log.exception("The %s adapter failed to take a role", outlet_of(grant.realm))
                report(Delivery(done=False))
        else:
            report(Delivery(done=False))

    def _answered(self, casino: Casino, player: Player, answers: _Answers) -> None:
        self._report_refunds(casino)  # Any that have been told of make way for these.
        refunded = roles.note_answers(casino, player, answers)
        flow.proceed(casino)  # A refund changes what a seated player can bet.
        owned = belongings.of(player)
        for grant, answer in answers:
            if grant in owned.grants:
                self._stalled[casino][player.id] = owned
                self.failed(casino, grant.realm)
            if grant.role not in refunded:
                self._report_obstacle(casino, grant, answer)
        if refunded:
            casino.troubles.pop(words.roles.REFUNDS.key, None)  # It is worded anew with these.
        self._waiting[casino].remove(player.id)
        casino.players.unpin(player.id)
        casino.holds -= 1
        self.start(casino, retry=False)

    def _outlet(self, realm: str) -> CeremonyOutlet | None:
        outlet = self._outlets.get(outlet_of(realm))
        return outlet if isinstance(outlet, CeremonyOutlet) else None

    # Telling the admins

    def _report_obstacle(self, casino: Casino, grant: Grant, answer: Delivery) -> None:
        obstacle = answer.obstacle
        if obstacle and obstacle != "absent" and (grant.wanted or obstacle != "gone"):
            self._announcer.report_trouble(casino, words.roles.WHY[obstacle](role=grant.role))
        elif answer.trouble:
            self._announcer.report_trouble(casino, answer.trouble)

    def _report_refunds(self, casino: Casino) -> None:
        """Unlike other troubles, a refund is told each time, and is kept on disk until it is."""
        key, refused = words.roles.REFUNDS.key, casino.shop.refused_roles
        if key in casino.news.troubles_told:
            casino.news.troubles_told.remove(key)
            refused.clear()
            casino.save()
        elif reasons := [words.roles.WHY[why](role=role) for role, why in refused.items()]:
            self._announcer.report_trouble(casino, words.roles.REFUNDS(reasons=reasons))
