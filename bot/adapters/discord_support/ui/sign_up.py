"""A table at which ordinary play goes on while people enter a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.adapters.discord_support.ui import buttons
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.adapters.discord_support.ui.table_lines import Block
from bot.api.phrase import Phrase
from bot.api.views.tournament import TournamentView
from bot.engine import contest
from bot.engine.money import CHIP
from bot.engine.rules import ORDINARY_SEATS
from bot.render import words

_COLOUR = 0x9B59B6


@dataclass(frozen=True)
class SignUpLayouts(TableLayouts):
    event: TournamentView

    def table(self, small_print: Sequence[Phrase] = ()) -> Layout:
        if not self.event.near:
            return self._with_footnote(super().table(small_print))
        if self.view.seats or self.view.paused:
            return self._with_banner(super().table(small_print))
        return self._poster()

    def _with_footnote(self, table: Layout) -> Layout:
        """Long before the start, only a table at which nobody plays mentions the tournament."""
        if self.view.seats:
            return table
        event = self.event
        line = words.sign_up.ON_THE_TABLE(start=round(event.starts_at), count=event.entrants)
        enter = self._enter(words.tournaments.OFFER_ENTER.label)
        blocks, rows = [*table.blocks, line.render(table.style)], [*table.rows, [enter]]
        both = replace(table, blocks=blocks, rows=rows)
        return both if both.fits else table

    def _with_banner(self, table: Layout) -> Layout:
        table = replace(table, rows=[*table.rows, self._entering()])
        drawn = words.general.LINES(lines=self._banner()).render(table.style)
        both = replace(table, blocks=[drawn, *table.blocks])
        return both if both.fits else table

    def _poster(self) -> Layout:
        said = words.discord_tournament
        how = [
            said.FIRST_STACK(stack=contest.STACK, count=contest.STACK / CHIP),
            said.FINALISTS(count=ORDINARY_SEATS),
            said.FINAL_LENGTH(count=contest.FINAL_HANDS),
        ]
        terms = said.FOR_POINTS() if self.event.for_points else said.FOR_FUN()
        about = [words.general.WORDS(words=how), terms]
        blocks: list[Block] = [self._results(), self._banner(), about]
        return self._layout(_COLOUR, blocks, [self._entering(), [buttons.play(self.view)]])

    def _banner(self) -> Block:
        event, said = self.event, words.discord_tournament
        due = event.starts_at <= self.now and self.view.dealer
        title = said.SIGN_UP_OVER() if due else said.SIGN_UP(start=round(event.starts_at))
        return [title, said.ENTERED(count=event.entrants)]

    def _entering(self) -> list[Button]:
        said, command = words.discord_tournament, f"tournament withdraw {self.event.sign_up}"
        withdraw = buttons.any_time(self.view, said.WITHDRAW(), command)
        return [self._enter(said.ENTER()).green(), *[withdraw] * bool(self.event.entrants)]

    def _enter(self, label: Phrase) -> Button:
        """A bare `enter` means this table's tournament only once that is near."""
        command = "enter" if self.event.near else f"enter {self.event.sign_up}"
        return buttons.any_time(self.view, label, command)._replace(emoji="🏆")
