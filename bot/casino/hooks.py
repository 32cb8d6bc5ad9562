"""How a feature takes part in play. `features.py` lists the features."""

from bot.api.phrase import Phrase
from bot.api.views.table import Person, TableView
from bot.casino.settlement import RoundSettled
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player


class Feature:
    """Each hook does nothing unless it is overridden. State is kept in the casino or its tables."""

    # The casino

    def follow_calendar(self, casino: Casino) -> float | None:
        """Do what has fallen due, and return the seconds until there is more to do."""
        return None

    def wake_at(self, casino: Casino, moment: float) -> float | None:
        """When to wake a casino that is let go, if `follow_calendar` has more to do at `moment`.

        None if that can wait until the casino is next used.
        """
        return moment

    def move_on(self, casino: Casino) -> bool:
        """Do what had to wait for the tables to go as far as they can. Returns whether it acted."""
        return False

    # A table

    def table_changed(self, table: Table) -> None:
        pass

    def between_rounds(self, casino: Casino, table: Table) -> None:
        """Act on a table that has no round under way. This may be called any number of times."""

    def leaving_casino(self, casino: Casino, table: Table) -> None:
        """The table is about to pass to another casino, as this unused one is joined to that."""

    def round_dealt(self, table: Table) -> None:
        pass

    def round_settled(self, table: Table, settled: RoundSettled) -> None:
        """Take note of a round that has been paid. This is called once, and must move no money."""

    def add_to_view(self, view: TableView, table: Table, player: int | None) -> TableView:
        """The view with the feature's part filled in. With `player`, it is their own view."""
        return view

    # A player

    def why_needed(self, table: Table, player: Player) -> Phrase | None:
        """Why the player's record cannot be merged, unlinked or forgotten just now, if so."""
        return None

    def expected(self, casino: Casino) -> list[Person]:
        """Those who will be called to a table later. Their names and records must keep up."""
        return []

    def merge(self, casino: Casino, old: Player, kept: Player) -> None:
        """Move whatever the feature keeps about `old` to `kept`."""

    def same_person(self, casino: Casino, one: Player, other: Player) -> None:
        """Two records that stay apart are one person's, so what is once a day counts for both."""

    def identities_changed(self, casino: Casino, player: Player) -> None:
        """The player has gained or lost identities by a merge, an unlink or being forgotten."""

    def identity_changed(self, casino: Casino, player: Player, old: str, new: str) -> None:
        """A guest who was known as `old` has logged in or moved, and is now `new`."""

    def unlinked(self, casino: Casino, player: Player, identity: str, fresh: Player) -> None:
        """One of the player's identities has been given the empty record `fresh`."""

    def forgotten(self, casino: Casino, player: Player) -> None:
        pass

    def banned(self, casino: Casino, player: int) -> None:
        pass
