from bot.casino.state.casino import Casino
from bot.casino.state.mode import Mode
from bot.casino.state.table import Table


class TableMode(Mode):
    """A mode that sees its whole casino and table. `Mode` cannot, because `Table` imports it."""

    casino: Casino
    table: Table
