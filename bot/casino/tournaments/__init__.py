"""Tournament nights. `engine/contest.py` decides who is out and who wins."""

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.casino.hooks import Feature
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.tournaments import signup, stages
from bot.render import words


class Tournaments(Feature):
    follow_calendar = staticmethod(signup.follow_calendar)
    table_changed = staticmethod(stages.note_life)
    between_rounds = staticmethod(stages.between_rounds)

    def add_to_view(self, view: TableView, table: Table, player: int | None) -> TableView:
        if table.tournament is None:
            return view
        return replace(view, tournament=stages.describe(table, table.tournament, player))

    def why_needed(self, table: Table, player: Player) -> Phrase | None:
        if not (table.tournament and player.id in table.tournament.entries):
            return None
        if table.tournament.contest:
            return words.tournaments.RECORD_AWAITS_TOURNAMENT(who=player.name, table=table.name)
        return words.tournaments.STILL_IN(who=player.name, table=table.name)

    def identity_changed(self, casino: Casino, player: Player, old: str, new: str) -> None:
        if entered := signup.entered_at(casino, player.id):
            table, tournament = entered
            if tournament.entries[player.id].identity == old:
                tournament.entries[player.id].identity = new
                table.touch()

    def banned(self, casino: Casino, player: int) -> None:
        if (entered := signup.entered_at(casino, player)) and not entered[1].contest:
            signup.withdraw(*entered, player)
