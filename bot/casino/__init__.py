"""Seats, timers, funding and seasons: synchronous changes to state in memory."""
