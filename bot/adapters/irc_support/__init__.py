"""The parts of the IRC adapter: `listener` reads lines, `output` says them, `server` connects."""
