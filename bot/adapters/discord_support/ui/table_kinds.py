"""Chooses how a table is shown. A kind of table that looks different is added here.

It subclasses `TableLayouts` for what the channel sees, and `OwnSide` for what one player sees.
"""

from bot.adapters.discord_support.ui.hand_layout import OwnSide
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.private_hand_layout import PrivateSide
from bot.adapters.discord_support.ui.sign_up import SignUpLayouts
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.adapters.discord_support.ui.tournament import EntrantSide, TournamentLayouts
from bot.api.views.table import TableView


def layouts_of(view: TableView, style: Markdown, now: float) -> TableLayouts:
    if view.tournament is None:
        return TableLayouts(view, style, now)
    kind = TournamentLayouts if view.in_tournament else SignUpLayouts
    return kind(view, style, now, view.tournament)


def side_of(view: TableView, identity: str) -> OwnSide:
    kind = PrivateSide if view.private else EntrantSide if view.in_tournament else OwnSide
    return kind(view, identity)


def only_personal(view: TableView | None) -> bool:
    """Whether no channel shows this table, so that a personal message is all that there is."""
    return bool(view and view.private)
