"""The private hands on one network, which `solo` deals. Each move is one private line.

A hand's lines wait for as long as its player is away. They use the flood budget that the channels
leave. If the server refuses one, that line and the rest of the hand are said in a channel instead.
Someone in none of the bot's channels is sent lines only just after a command of theirs, since the
bot would not see their nick change hands.
"""
