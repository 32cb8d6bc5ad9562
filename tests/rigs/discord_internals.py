"""All that the tests do with private parts of discord.py, which has no public way to do it."""

import discord

_FROM_DATA = discord.Interaction._from_data


def give_clients_locale(monkeypatch, locale):
    """Have every interaction come from a client with this locale. simcord's are all American."""

    def from_data(interaction, data):
        return _FROM_DATA(interaction, {**data, "locale": locale})

    monkeypatch.setattr(discord.Interaction, "_from_data", from_data)


def forget_servers(client):
    """Empty the client's cache of servers, as a new gateway session does."""
    client._connection._guilds.clear()
