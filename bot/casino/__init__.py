"""Everything that happens in a casino, as changes to memory that never pause."""
