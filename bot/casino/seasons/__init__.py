"""Seasons: who is ranked, which rounds count, and how a season ends."""
