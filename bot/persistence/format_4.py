"""The migration to format 4, which adds the puzzle, the shop and prizes."""

VERSION_4 = """
-- A row for each prize, by which the audit checks the ledger. `number` is a tournament's number or
-- a season's id. `player` is the record that was paid, also after a merge.
CREATE TABLE prizes (
    casino INTEGER, event TEXT, number INTEGER, player INTEGER,
    place INTEGER NOT NULL, amount INTEGER NOT NULL,
    PRIMARY KEY (casino, event, number, player)
) WITHOUT ROWID;
"""
