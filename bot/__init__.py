"""Holecard: multiplayer blackjack for chat."""
