"""Commands at a table: seats, bets, moves, advice and checking a shoe."""
