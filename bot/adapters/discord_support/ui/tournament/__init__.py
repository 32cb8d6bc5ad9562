"""How a tournament is shown. The rest of the adapter reaches it through `table_kinds.py`."""
