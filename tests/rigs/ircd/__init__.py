"""Throwaway IRC servers on 127.0.0.1.

ngIRCd is the bare case: no accounts and hardly any IRCv3. InspIRCd comes with Atheme, so it has
NickServ and SASL. `python -m tests.rigs.ircd` runs one for trying things by hand.
"""

import contextlib
import os
import pwd
import secrets
import shutil
import socket
import string
import subprocess
import tempfile
import time
from pathlib import Path

HOST = "127.0.0.1"
INSTALL = "apt-get install --no-install-recommends ngircd inspircd atheme-services openssl"
PROGRAMS = {
    "ngircd": ("ngircd", "openssl"),
    "inspircd": ("inspircd", "atheme-services", "openssl"),
}
_TEMPLATES = Path(__file__).parent
_STOCK_FLOOD = (  # what Debian's package runs with
    'threshold="10" commandrate="1000" fakelag="yes" '
    'recvq="8192" softsendq="8192" hardsendq="262144"'
)
_NO_FLOOD = (
    'threshold="1000000" commandrate="1000000000" fakelag="no" '
    'recvq="10M" softsendq="10M" hardsendq="10M"'
)
_OPENSSL = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30 -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout key.pem -out cert.pem",
    "genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048 -out dh.pem",
)


def _program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin")


def installed(kind):
    return all(map(_program, PROGRAMS[kind]))


def _free_ports(count):
    """Below the range that the system hands out, so that none is taken while a server starts."""
    ports = set()
    while len(ports) < count:
        port = 10_000 + secrets.randbelow(20_000)
        with contextlib.suppress(OSError), socket.create_server((HOST, port)):
            ports.add(port)
    return ports


class IrcServer:
    """Use it in a `with`. `stop` and `start` restart it on the same ports."""

    host = HOST

    def __init__(self, kind="ngircd", *, tls=False, throttle=False, password=""):
        """`throttle` keeps the stock flood limits. `password` is ngIRCd's server password."""
        self.kind = kind
        self.oper_password = secrets.token_hex(8)
        self.port, self.tls_port, link_port = _free_ports(3)
        self.processes = {}
        self._tls = tls
        self._values = {
            "port": self.port,
            "tls_port": self.tls_port,
            "link_port": link_port,
            "link_password": secrets.token_hex(8),
            "oper_password": self.oper_password,
            "password": password,
            "penalty": -1 if throttle else 0,
            "flood": _STOCK_FLOOD if throttle else _NO_FLOOD,
        }

    def __enter__(self):
        if not installed(self.kind):
            raise RuntimeError(f"{self.kind} is not installed: {INSTALL}")
        self._dir = Path(tempfile.mkdtemp(prefix="ircd-"))
        self.ca_file = str(self._dir / "cert.pem")
        try:
            for args in _OPENSSL if self._tls else ():
                command = [_program("openssl"), *args.split()]
                subprocess.run(command, cwd=self._dir, check=True, capture_output=True)
            try:
                self.start()
            except RuntimeError:  # on a busy machine, SASL has been seen not to come up
                self.stop()
                self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._dir)

    def start(self):
        config = self._configure(self.kind, *([f"{self.kind}-tls"] if self._tls else []))
        if self.kind == "ngircd":
            self._launch("ngircd", "--nodaemon", "--config", config, ready=b" LS ")
        else:
            self._launch("inspircd", "--nofork", "--nopid", "--config", config, ready=b" LS ")
            self.start_services()

    def start_services(self):
        files = ["-c", self._configure("atheme"), "-D", self._dir]
        files += ["-l", self._dir / "atheme.log", "-p", self._dir / "atheme.pid"]
        self._launch("atheme-services", "-n", *files, ready=b"PLAIN")

    def stop_services(self):
        """Atheme saves its accounts as it ends, and has them again at `start_services`."""
        services = self.processes.pop("atheme-services")
        services.terminate()
        services.wait()
        # InspIRCd can miss the link's end for a minute, unless a login makes it write to the link.
        while self._offers(b"sasl=", then=b"CAP REQ :sasl\r\nAUTHENTICATE PLAIN\r\n"):
            time.sleep(0.02)

    def stop(self):
        while self.processes:
            _, process = self.processes.popitem()
            process.kill()
            process.wait()

    def _configure(self, *names):
        text = "".join((_TEMPLATES / f"{name}.conf.in").read_text() for name in names)
        path = self._dir / f"{names[0]}.conf"
        path.write_text(string.Template(text).substitute(self._values, dir=self._dir))
        return path

    def _launch(self, name, *args, ready):
        as_user = {}
        if os.geteuid() == 0:  # the servers refuse to run as root
            nobody = pwd.getpwnam("nobody")
            as_user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (self._dir, *self._dir.iterdir()):
                os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)
        output = self._dir / f"{name}.out"
        with output.open("wb") as log:
            process = self.processes[name] = subprocess.Popen(
                [_program(name), *args],
                cwd=self._dir,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **as_user,
            )
        deadline = time.monotonic() + 15
        while not self._offers(ready):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{name} did not start:\n{output.read_text()[-2000:]}")
            time.sleep(0.02)

    def _offers(self, expected, then=b""):
        """Whether the server's list of capabilities arrives and holds `expected`."""
        try:
            with socket.create_connection((HOST, self.port), timeout=2) as sock:
                sock.sendall(b"CAP LS 302\r\n" + then + b"QUIT\r\n")
                with sock.makefile("rb") as lines:
                    return any(expected in line for line in lines)
        except OSError:
            return False
