"""The work of each subcommand of `holecard`."""
