"""The parts of the IRC adapter. Each imports only from those listed after it.

preflight        tries a network for `holecard check --connect`
listener         turns chat lines into requests, helped by `addressing` and `staleness`
guest_records    has a guest's record follow a login or a new host
bounced_answers  says in a channel that a private answer was refused
private_hands    sends each private hand to its player, and says if there is room for another
solo_channels    remembers where each private hand was asked for
private_prompts  sends players their turns at a channel's table
channels/        joins channels, knows whether the bot can speak in them, and voices players
output/          draws text, and queues it for each channel and user
users            knows who is present, and as whom each of them plays
server/          connects, logs in and keeps to the server's flood limit
"""
