"""The parts of the IRC adapter."""
