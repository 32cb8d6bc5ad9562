"""Commands for a member, at a table or not: money, statistics, preferences and help."""
