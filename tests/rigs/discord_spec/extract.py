"""Writes `requests.json` from `specs/openapi.json` of github.com/discord/discord-api-spec.

python -m tests.rigs.discord_spec.extract openapi.json
"""

import json
import re
import sys
from pathlib import Path

CREDIT = "From Discord's OpenAPI specification (API v10, July 2026). Copyright Discord: see LICENSE"
ROUTES = re.compile(
    r"/applications/{}/(commands|emojis)|/channels/{}(/messages(/pins)?(/{})?)?|/gateway/bot"
    r"|/guilds/{}/members/{}(/roles/{})?|/interactions/.*|/oauth2/applications/@me"
    r"|/guilds/{}/scheduled-events(/{})?"
    r"|/users/@me(/channels)?|/webhooks/{}/{}(/messages/.*)?".replace("{}", r"\{\}")
)
"""Those that a bot like this one calls."""
UNUSED = re.compile(r"(?!GET)\w+ /(channels/{}|guilds/{}/members/{}|users/@me)")


def extract(spec):
    """Each route's request body, or None where it takes none, and the schemas that they name."""
    routes, schemas = {}, {}
    for path, operations in spec["paths"].items():
        path = re.sub(r"\{\w+\}", "{}", path)
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            if ROUTES.fullmatch(path) and method != "parameters" and not UNUSED.fullmatch(route):
                body = operation.get("requestBody")
                routes[route] = body and body["content"]["application/json"]["schema"]
    while names := set(re.findall(r'/schemas/(\w+)"', json.dumps([routes, schemas]))) - {*schemas}:
        schemas |= {name: spec["components"]["schemas"][name] for name in names}
    return routes, schemas


def one_a_line(entries):
    lines = (f"{json.dumps(name)}: {json.dumps(entries[name])}" for name in sorted(entries))
    return "{\n" + ",\n".join(lines) + "\n}"


if __name__ == "__main__":
    routes, schemas = map(one_a_line, extract(json.loads(Path(sys.argv[1]).read_bytes())))
    text = f'{{"credit": {json.dumps(CREDIT)},\n"routes": {routes},\n"schemas": {schemas}}}\n'
    Path(__file__).with_name("requests.json").write_text(text, "utf-8")
