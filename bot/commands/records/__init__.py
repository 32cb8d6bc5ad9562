"""Commands that look up what has been played: boards, statistics and history."""
