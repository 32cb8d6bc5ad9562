"""The messages that show one player their own side of a table, in the channel or by DM."""
