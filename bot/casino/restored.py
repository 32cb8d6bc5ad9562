"""What tables do after a restore, since their players may have seen the cards to come."""

from bot.api.views.updates import Weight
from bot.casino import settlement
from bot.casino.play import shoes
from bot.casino.state.directory import Directory
from bot.render import words


def replace_cards(directory: Directory) -> None:
    """Call off every round under way, and retire every shoe together with the one that was next."""
    for table in directory.tables.by_id.values():
        if table.round:
            settlement.void(table)
            table.note(words.general.RESTORED_IN_A_ROUND(), Weight.NOTICE)
        elif table.seats:
            table.note(words.general.RESTORED(), Weight.NOTICE)
        shoes.discard(table)
        table.touch()
