"""The parts of the IRC adapter. Each imports only from those listed after it.

preflight      tries a network for `holecard check --connect`
listener       turns chat lines into requests
answers        says the answer to a command, in a channel or in private
guest_records  has a guest's record follow a login or a new host
private_hands/ sends each hand that `solo` deals to its player
table_dms      sends players at a channel's table their prompts and results in private
channels/      joins channels, knows whether the bot can speak in them, and voices players
output/        draws text, and queues it for each channel and user
context        holds the settings, service, clock, connection and users for the parts above
users          knows who is present, and as whom each of them plays
server/        connects, logs in and keeps to the server's flood limit
"""
