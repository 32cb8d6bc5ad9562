"""Moments, lengths of time and time zones as people type them, in any language."""
