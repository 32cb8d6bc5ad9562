"""The store on a PostgreSQL server. Nothing here is imported unless the database is a URL."""
