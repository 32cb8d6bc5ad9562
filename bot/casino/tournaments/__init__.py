"""Tournament nights. `engine/contest.py` decides who is out and who wins."""

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.views.table import Person, TableView
from bot.casino.hooks import Feature
from bot.casino.settlement import RoundSettled
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.tournaments import lineup, signup, stages, timekeeping
from bot.render import words


class Tournaments(Feature):
    follow_calendar = staticmethod(timekeeping.follow_calendar)
    table_changed = staticmethod(stages.note_life)
    between_rounds = staticmethod(stages.between_rounds)

    def wake_at(self, casino: Casino, moment: float) -> float | None:
        """A weekly timetable is nothing to wake for, unless some table could hold a tournament."""
        tables = casino.tables.values()
        return moment if any(each.tournament or signup.may_hold(each) for each in tables) else None

    def leaving_casino(self, casino: Casino, table: Table) -> None:
        """Nobody has entered its tournaments, and the other casino has a timetable of its own."""
        for tournament in table.tournaments:
            lineup.remove(casino, table, tournament)

    def round_settled(self, table: Table, settled: RoundSettled) -> None:
        signup.end_quiet(table.casino)

    def add_to_view(self, view: TableView, table: Table, player: int | None) -> TableView:
        if (tournament := table.tournament) is None:
            return view
        shown = stages.describe(table, tournament, player)
        near = lineup.is_near(table.casino, tournament)
        return replace(view, tournament=replace(shown, sign_up=tournament.sign_up, near=near))

    def why_needed(self, table: Table, player: Player) -> Phrase | None:
        if table.tournament and table.tournament.contest and player.id in table.tournament.entries:
            return words.tournaments.RECORD_AWAITS_TOURNAMENT(who=player.name, table=table.name)
        return None

    def expected(self, casino: Casino) -> list[Person]:
        return [
            Person(entry.identity, name, name, entry.channel, player)
            for _, tournament in lineup.scheduled(casino)
            if not tournament.contest
            for player, entry in tournament.entries.items()
            if (name := casino.players[player].name)
        ]

    def merge(self, casino: Casino, old: Player, kept: Player) -> None:
        for table, tournament in lineup.signed_up_for(casino, old.id):
            signup.pass_entry(table, tournament, old.id, kept.id)

    def identity_changed(self, casino: Casino, player: Player, old: str, new: str) -> None:
        for table, tournament in lineup.entered_by(casino, player.id):
            if tournament.entries[player.id].identity == old:
                tournament.entries[player.id].identity = new
                table.touch()

    def unlinked(self, casino: Casino, player: Player, identity: str, fresh: Player) -> None:
        for table, tournament in lineup.signed_up_for(casino, player.id):
            if tournament.entries[player.id].identity == identity:
                signup.pass_entry(table, tournament, player.id, fresh.id)

    def forgotten(self, casino: Casino, player: Player) -> None:
        self.banned(casino, player.id)

    def banned(self, casino: Casino, player: int) -> None:
        for table, tournament in lineup.signed_up_for(casino, player):
            signup.withdraw(table, tournament, player)
