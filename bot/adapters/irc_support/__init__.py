"""The parts of the IRC adapter. docs/contributing/architecture.md gives the job of each."""
