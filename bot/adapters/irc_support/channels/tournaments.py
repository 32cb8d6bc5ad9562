"""How a channel's lines differ while a tournament is being played at its table."""

from msgspec.structs import replace

from bot.adapters.irc_support.output.table_queue import TableQueue
from bot.api.views.updates import Update, Weight


def adapt(update: Update, queue: TableQueue) -> Update:
    """Set up `queue` for this update, and return the update as the queue should get it."""
    playing = update.view.in_tournament
    # The start of the qualifier names every entrant, so none of them is welcomed as a newcomer.
    queue.crowd_lines.welcomes_newcomers = not playing
    if not playing:
        return update
    # News waits behind the table's lines, but a stage's rules must come before its first prompt.
    notes = (
        replace(note, weight=Weight.NOTICE) if note.weight is Weight.NEWS else note
        for note in update.notes
    )
    return replace(update, notes=tuple(notes))
