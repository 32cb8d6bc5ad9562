"""Announcements, the standings message and roles."""
