"""The installed `holecard` program, hosting a table on a test server."""

import json
import os
import subprocess
import sys
from pathlib import Path

HOLECARD = Path(sys.executable).with_name("holecard")


class Program:
    """Use it in a `with`. `network` and `table` are keys of the config file's two sections."""

    def __init__(self, server, folder, network=None, table=None, database=None):
        self.database, self.log = database or folder / "holecard.db", folder / "holecard.log"
        self.process = None
        self._config = folder / "config.toml"
        sections = {
            "irc": {"name": "home", "host": server.host, "port": server.port, "tls": False}
            | (network or {}),
            "table": {"name": "main", "channels": ["irc:home/#blackjack"]} | (table or {}),
        }
        lines = [f"database = {json.dumps(str(self.database))}"]
        for name, keys in sections.items():
            lines += [f"[[{name}]]", *(f"{key} = {json.dumps(v)}" for key, v in keys.items())]
        self._config.write_text("\n".join(lines))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        environment = os.environ | {"DISCORD_TOKEN": ""}  # set, so that no .env file supplies one
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [HOLECARD, "run", "--config", self._config],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=environment,
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def audit(self):
        """Each player's accounts by name, from an audit that must be clean."""
        command = [HOLECARD, "audit", "--db", str(self.database), "--json"]
        report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        return {player["name"]: player for player in report["players"]}
