"""SQLite: the schema, durable commits, and every query."""
