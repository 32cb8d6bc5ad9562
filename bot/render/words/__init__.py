"""Everything that the dealer says, by subject."""
