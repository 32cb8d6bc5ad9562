"""Logging shards in by turns, and what to do when Discord will not take them."""

import discord

from bot.api.processes import OtherProcesses

IDENTIFY_SECONDS = 5.25
"""Discord wants 5 s between the logins of one bucket, and the earlier one may have been slow."""
REFUSALS = {
    4010: "Discord refused a shard as invalid. Check `shards` and `shard_count` under [discord]: a "
    "very large bot's count must be a multiple of the number that Discord has given it.",
    4011: "Discord requires more shards. Raise `shard_count` under [discord] to one for every "
    "1,000 servers and restart all processes, or remove it to let Discord choose.",
}


async def identify_in_turn(client: discord.AutoShardedClient, others: OtherProcesses) -> None:
    """Have a client that has just logged in share the turns with all other processes."""
    buckets = 1
    if client.shard_count != 1:
        buckets = (await client.fetch_session_start_limits()).max_concurrency

    async def before_identify_hook(shard_id: int | None, *, initial: bool = False) -> None:
        await others.wait_for_turn(f"discord {(shard_id or 0) % buckets}", IDENTIFY_SECONDS)

    client.event(before_identify_hook)
