"""A new server in a folder, and a laptop that runs the scripts against it.

The scripts' PATH holds only stand-ins and harmless tools, so they can't change this machine.
"""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.deploy import stand_ins
from tests.deploy.tools import serving, write_script
from tests.support import is_listening, require, wait_until
from tests.support.nginx import DEPLOY, Layout, nginx_program

SERVER = "admin@server"
DOMAIN = "friday-evening-card-games.at-our-place.in-the-village.example.com"
SYSTEMS = {
    "Debian": 'ID=debian\nVERSION_ID="12"',
    "Ubuntu": 'ID=ubuntu\nID_LIKE=debian\nVERSION_ID="24.04"',
    "Amazon Linux": 'ID="amzn"\nID_LIKE="fedora"\nVERSION_ID="2023"',
    "Amazon Linux 2": 'ID="amzn"\nVERSION_ID="2"',
}
TOOLS = """cat chmod cp cut date dirname flock git grep gzip head install mkdir mktemp mv openssl
    rm sed sh sha256sum sleep tail tar tr"""
SHELL_STAND_INS = {
    "ssh": f'[ "$1" = {SERVER} ] || exit 255; exec sh -c "$2"',
    "sudo": '[ "$1" = -n ] || exit 1; shift; SUDO_CHILD=$$ USER_ID=0 exec "$@"',
    "id": 'echo "$USER_ID"',
    "chown": '[ "$USER_ID" = 0 ] && [ -e "$2" ]',
}


class Host(Layout):
    def __init__(self, folder, system, calls_port):
        super().__init__(folder / "server", DOMAIN)
        self.checkout = folder / "checkout"
        self.settings = self.root / "etc/game-night/settings.env"
        self.backups = self.root / "var/lib/game-night/backups"
        (self.root / "etc/os-release").write_text(SYSTEMS[system])
        (self.root / "tmp").mkdir()
        if _has_ipv6():
            (self.root / "proc/net/if_inet6").mkdir(parents=True)
        things = ["certificates", "containers", "images", "networks", "tags", "units"]
        self.state = {"started": 0} | {kind: {} for kind in things}
        self.faults = {}
        self._install_programs(calls_port, has_dnf="Amazon" in system)
        shutil.copytree(DEPLOY, self.checkout / "deploy")
        (self.checkout / "Dockerfile").touch()
        self.git("init")

    def _install_programs(self, calls_port, has_dnf):
        programs, packages = self.root / "bin", self.root / "packages"
        for name, body in SHELL_STAND_INS.items():
            write_script(programs / name, body)
        for name in TOOLS.split():
            (programs / name).symlink_to(require(name))
        for name in ("systemctl", "dnf" if has_dnf else "apt-get"):
            write_script(programs / name, stand_ins.stub(name, calls_port))
        for name in ("certbot", "docker"):
            write_script(packages / name, stand_ins.stub(name, calls_port))
        nginx = f'exec {nginx_program()} -e stderr -c {self.main_file} "$@"'
        write_script(packages / "nginx", nginx)
        ((programs if has_dnf else packages) / "curl").symlink_to(require("curl"))

    def run(self, *command, **variables):
        basics = {"PATH": f"{self.root}/bin", "TMPDIR": self.root / "tmp", "USER_ID": "1000"}
        return subprocess.run(
            command,
            cwd=self.checkout,
            env=basics | self.variables | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        return succeeded(self.run("git", *identity, *arguments))

    def commit(self, name, behavior="works"):
        (self.checkout / "RELEASE").write_text(f"{name} {behavior}")
        self.git("add", ".")
        self.git("commit", "--message", name)

    def bootstrap(self, domain=DOMAIN, *more, **variables):
        return self.run("deploy/bootstrap.sh", SERVER, domain, *more, **variables)

    def deploy(self, *more, **variables):
        return self.run("deploy/deploy.sh", SERVER, *more, **variables)

    def plan_fault(self, words, fault):
        """The next call with these words will `fail`, `ignore` its job, or signal the script."""
        self.faults = {words: fault}

    @property
    def releases(self):
        """The site's containers, running or not."""
        return [dict(one) for one in list(self.state["containers"].values()) if one["port"]]

    def serves(self):
        """The release that a visitor gets."""
        return self.request("/").raise_for_status().text

    def files(self):
        """Every configuration file, certificate and backup, with its contents."""
        found = [*self.root.glob("etc/**/*"), *self.backups.glob("*")]
        return {file: file.read_bytes() for file in found if file.is_file()}


def succeeded(ended):
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout


def failed(ended):
    assert ended.returncode != 0, ended.stdout + ended.stderr
    return ended.stderr


@contextmanager
def new_host(folder, system="Debian"):
    with ExitStack() as running:
        calls = running.enter_context(
            serving(ThreadingHTTPServer(("127.0.0.1", 0), stand_ins.Calls))
        )
        calls.host = host = Host(folder, system, calls.server_port)
        for port in (host.ports["BLUE"], host.ports["GREEN"]):
            published = ThreadingHTTPServer(("127.0.0.1", port), _Container)
            running.enter_context(serving(published)).host = host
        running.callback(_stop_nginx, host)
        yield host


class _Container(BaseHTTPRequestHandler):
    """Answers for whichever container is published on this port. With none, it hangs up."""

    def do_GET(self):
        for container in self.server.host.releases:
            if (container["port"], container["State.Status"]) == (
                self.server.server_port,
                "running",
            ):
                is_health = self.path == "/healthz"
                broken_by = "unhealthy" if is_health else "has-no-pages"
                self.send_response(503 if container["behavior"] == broken_by else 200)
                self.end_headers()
                if self.command == "GET":
                    body = '{"status": "ok"}' if is_health else container["release"]
                    self.wfile.write(body.encode())

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


def _stop_nginx(host):
    with suppress(FileNotFoundError, ValueError):
        os.kill(int((host.root / "nginx.pid").read_text()), signal.SIGTERM)
        wait_until(lambda: not is_listening(host.ports["HTTP"]), "nginx to stop")


def _has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False
