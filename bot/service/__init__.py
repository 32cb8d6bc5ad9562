"""The workings of the table service."""
