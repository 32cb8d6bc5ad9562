"""Who is an admin, in words, for `check` and the log."""

from collections.abc import Iterator

from bot.config import Config


def describe(config: Config) -> Iterator[str]:
    for network in config.networks:
        if network.admins:
            yield f"admins on IRC {network.name}: {', '.join(map(_in_words, network.admins))}"
    for shared in config.plan.shared:
        if shared.admins:
            yield f"admins of the casino of {', '.join(shared.realms)}: {', '.join(shared.admins)}"
    if config.discord:
        role = config.plan.casino.get("admin_role", "none")
        holders = "its admin_role" if role == "none" else f"the role {role}"
        yield f"admins of a Discord server's own casino: whoever has Manage Server or {holders}"


def _in_words(admin: str) -> str:
    kind, _, name = admin.partition(":")
    return f"{admin} (whoever is logged in to services as {name})" if kind == "account" else admin
