"""A memo as it is stored. `state/memos.py` says what memos are for."""

from typing import NamedTuple


class Memo(NamedTuple):
    key: str
    text: str
    realm: str = ""
    """Empty if it belongs to none."""
