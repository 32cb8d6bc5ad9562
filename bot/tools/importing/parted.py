"""Noticing that an unquoted `1,234` has run into the next column of a CSV file."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.tools.importing import amounts
from bot.tools.importing.records import Sheet


def parted_amounts(sheet: Sheet, columns: Sequence[str]) -> dict[str, str]:
    """The places where that seems to have happened, each with the amount that it would be.

    A true column of small numbers looks the same. So it takes a second sign: a line with one comma
    too many, or a spare column that has gaps and no number that could not end an amount.
    """
    parted: dict[str, str] = {}
    for name, following in pairwise(sheet.header if sheet.comma_separated else ()):
        if name not in columns:
            continue
        suspects = []
        ragged, gaps, only_endings = False, False, True
        for record in sheet.records():
            ragged |= not record.wide
            text = f"{record.text(name)},{record.text(following)}"
            if not re.match(r"\d", record.text(following)):
                gaps = True
            elif amounts.has_thousands(text):
                suspects.append((record.place, text, record.wide))
            else:
                only_endings = False
        spare = following not in columns and gaps and only_endings
        for place, text, wide in suspects:
            if spare or (wide and (ragged or only_endings)):
                parted[place] = text
    return parted
