"""Frozen pictures of a table. Amounts are in hundredths of a chip, and times in epoch seconds."""
