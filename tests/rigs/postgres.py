"""A real PostgreSQL server on loopback. `python -m tests.rigs.postgres` starts a throwaway one.

Tests ask for the fixture `postgres_url`, or call `shared().database()`. One that stops its server
asks for `own_postgres`. A benchmark uses `with Postgres(durable=True) as server`.
"""

import atexit
import contextlib
import functools
import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from bot.api.address import PostgresUrl

USER = "holecard"
"""It owns the databases, and is no superuser."""
SUPERUSER = "postgres"
PASSWORD = f"pw-{secrets.token_hex(8)}"
"""Both users have it. Starting a server puts it in PGPASSWORD."""

# The shell stops the server when its input ends, which it does however this process dies.
_GUARD = """
read -r line
[ -f "$1/data/postmaster.pid" ] && kill -CONT "$(head -n 1 "$1/data/postmaster.pid")"
"$2" stop -D "$1/data" -m immediate
rm -rf "$1"
"""


@functools.cache
def programs():
    """The folder of the server's programs, or None."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: p.parts[-3])
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


def require():
    """Skip the test without PostgreSQL, or fail if HOLECARD_REQUIRE_POSTGRES is set."""
    if not programs():
        end = pytest.fail if os.environ.get("HOLECARD_REQUIRE_POSTGRES") else pytest.skip
        end("PostgreSQL is not installed")


class Postgres:
    def __init__(self, durable=False):
        """With `durable`, a commit waits for the disk, as it does on a real server."""
        self._durable, self._process, self._frozen = durable, None, []
        self._numbers = itertools.count(1)
        self.folder = Path(tempfile.mkdtemp(prefix="holecard-postgres-"))
        self._as = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self._as |= {"user": "nobody", "group": 65534, "extra_groups": []}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        guard = ["sh", "-c", _GUARD, "guard", self.folder, programs() / "pg_ctl"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._guard = subprocess.Popen(
            guard, stdin=subprocess.PIPE, start_new_session=True, **quiet, **self._as
        )
        os.environ["PGPASSWORD"] = PASSWORD
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        options = (
            f"-D data -U {SUPERUSER} --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        )
        subprocess.run([programs() / "initdb", *options.split()], check=True, **quiet, **self._as)
        self.start()
        self.sql(f"CREATE ROLE {USER} LOGIN PASSWORD '{PASSWORD}'")
        self.sql(f"CREATE DATABASE {USER} OWNER {USER}")
        return self

    def __exit__(self, *error):
        self.stop(immediate=True)
        self._guard.communicate()

    def url(self, database=USER, user=USER):
        return PostgresUrl(f"postgresql://{user}@127.0.0.1:{self.port}/{database}")

    def database(self, options=""):
        """Make an empty database, with any options of CREATE DATABASE, and return its URL."""
        name = f"test_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name} OWNER {USER} {options}")
        return self.url(name)

    def drop(self, url):
        self.sql(f"DROP DATABASE {url.url.rpartition('/')[2]} WITH (FORCE)")

    def sql(self, statement, database="postgres"):
        """Run a statement as the superuser."""
        return sql(self.url(database, SUPERUSER), statement)

    def start(self):
        """Return once the server takes connections. It keeps its port and its data."""
        import psycopg

        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
            "dynamic_shared_memory_type": "mmap",
            "max_connections": 200,
        }
        command = [programs() / "postgres", "-D", "data"]
        command += [f"--{name}={value}" for name, value in settings.items()]
        with (self.folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                command, stdout=log, stderr=log, start_new_session=True, **self._as
            )
        while self._process.poll() is None:
            with contextlib.suppress(psycopg.OperationalError):
                self.sql("SELECT")
                return
            time.sleep(0.02)
        raise RuntimeError(f"PostgreSQL did not start:\n{(self.folder / 'log').read_text()}")

    def stop(self, immediate=False):
        """With `immediate` it is like a crash: the next start recovers from the log."""
        self.thaw()
        if process := self._process:
            process.send_signal(signal.SIGQUIT if immediate else signal.SIGINT)
            process.wait()
            self._process = None

    def restart(self, immediate=False):
        self.stop(immediate)
        self.start()

    def freeze(self):
        """Stop all of the server's processes with SIGSTOP, so that it answers nothing."""
        pid = self._process.pid
        os.kill(pid, signal.SIGSTOP)
        self._frozen = [pid, *_children(pid)]
        self._signal_frozen(signal.SIGSTOP)

    def thaw(self):
        self._signal_frozen(signal.SIGCONT)
        self._frozen = []

    def _signal_frozen(self, number):
        for pid in self._frozen:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)


def _children(parent):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                yield int(stat.parent.name)


def sql(url, statement, values=None):
    """Run a statement in a connection of its own, and return its rows."""
    import psycopg

    with psycopg.connect(url.url, autocommit=True, connect_timeout=30) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else []


@contextlib.contextmanager
def stalled(url, table):
    """No other connection gets an answer about this table, though the heartbeat goes on."""
    import psycopg

    with psycopg.connect(url.url) as holder:
        holder.execute(f"LOCK TABLE {table}")
        yield


@functools.cache
def shared():
    """The server of this test process, which is started when it is first needed."""
    require()
    server = Postgres().__enter__()
    atexit.register(server.__exit__)
    return server


@pytest.fixture
def postgres_url():
    """The URL of an empty database."""
    url = shared().database()
    yield url
    shared().drop(url)


@pytest.fixture
def own_postgres():
    """A server that the test may stop or freeze."""
    require()
    with Postgres() as server:
        yield server


if __name__ == "__main__":
    if not programs():
        raise SystemExit("PostgreSQL is not installed")
    with Postgres() as server, contextlib.suppress(KeyboardInterrupt):
        print(f"export PGPASSWORD={PASSWORD}\nholecard run --db {server.url()}")
        print("Ctrl-C stops the server and deletes its data.", flush=True)
        signal.pause()
