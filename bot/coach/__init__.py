"""Expected values, counts and bet advice (docs/contributing/coach.md).

Only `analysis` uses NumPy, and the bot reaches it through the worker behind `desk`.
"""
