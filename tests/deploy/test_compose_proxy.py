"""The proxy of docker-compose.yml: real nginx, with stand-ins for replicas and Docker's names."""

import json
import os
import socket
import struct
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from socketserver import BaseRequestHandler, UDPServer

import httpx
import pytest

from tests.deploy.tools import serving
from tests.support import free_port, is_listening, wait_until
from tests.support.nginx import DEPLOY, nginx_program, worker_user
from tests.support.process import Process

OUTER_PROXY = "127.0.0.9"


class Proxy(Process):
    def __init__(self, trusted, names_port=53, replica_port=8000):
        super().__init__()
        self._trusted = trusted
        for name in ("common.conf", "proxy.inc", "start.sh"):
            (self.folder / name).write_text((DEPLOY / "nginx" / name).read_text())
        configuration = (DEPLOY / "nginx/compose.conf").read_text()
        for shipped, here in {
            "/tmp/": f"{self.folder}/",
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            "127.0.0.11": f"127.0.0.1:{names_port}",
            "app:8000": f"app:{replica_port}",
        }.items():
            configuration = configuration.replace(shipped, here)
        (self.folder / "compose.conf").write_text(worker_user() + configuration)

    def command(self):
        return ["sh", self.folder / "start.sh"]

    def popen_options(self):
        path = os.pathsep.join([str(Path(nginx_program()).parent), *os.get_exec_path()])
        return {"env": {"PATH": path, "TMPDIR": self.folder, "TRUSTED_PROXIES": self._trusted}}

    def is_ready(self):
        return is_listening(self.port)

    def get(self, path="/", source="127.0.0.1", headers=None):
        transport = httpx.HTTPTransport(local_address=source, verify=False)
        with httpx.Client(transport=transport, trust_env=False, timeout=20) as client:
            return client.get(f"http://127.0.0.1:{self.port}{path}", headers=headers)


class Names(BaseRequestHandler):
    """Answers every DNS question with the server's `addresses`."""

    def handle(self):
        query, line = self.request
        addresses = list(self.server.addresses)
        head = query[:2] + struct.pack("!5H", 0x8180, 1, len(addresses), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 600, 4)
        answers = b"".join(record + socket.inet_aton(address) for address in addresses)
        line.sendto(head + query[12:] + answers, self.client_address)


class Replica(BaseHTTPRequestHandler):
    """Says who it is and what it was sent."""

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        seen = {"replica": self.server.server_address[0], "path": self.path, **self.headers}
        self.wfile.write(json.dumps(seen).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def network():
    with ExitStack() as running:
        names = running.enter_context(serving(UDPServer(("127.0.0.1", 0), Names)))
        names.addresses, port = ["127.0.0.2"], free_port()
        running.enter_context(serving(HTTPServer(("127.0.0.2", port), Replica)))
        proxy = Proxy(f"{OUTER_PROXY}, 10.0.0.0/8", names.server_address[1], port)
        yield running.enter_context(proxy), names, port


@pytest.fixture
def proxy(network):
    return network[0]


def test_a_new_replica_is_found_and_one_that_has_gone_costs_no_request(network):
    proxy, names, port = network
    assert proxy.get().json()["replica"] == "127.0.0.2"
    with serving(HTTPServer(("127.0.0.3", port), Replica)):
        names.addresses.append("127.0.0.3")
        wait_until(lambda: proxy.get().json()["replica"] == "127.0.0.3")
    assert {proxy.get().json()["replica"] for _ in range(10)} == {"127.0.0.2"}


CLIENTS = {
    "a stranger's claim is dropped": ("127.0.0.5", "203.0.113.1", "127.0.0.5"),
    "a listed proxy is believed": (OUTER_PROXY, "203.0.113.1", "203.0.113.1"),
    "so is a chain of them": (OUTER_PROXY, "203.0.113.1, 10.1.2.3", "203.0.113.1"),
    "but not what its client claimed": (OUTER_PROXY, "198.51.100.1, 203.0.113.1", "203.0.113.1"),
}


@pytest.mark.parametrize(("source", "claim", "client"), CLIENTS.values(), ids=CLIENTS)
def test_the_site_is_told_who_the_client_is(proxy, source, claim, client):
    seen = proxy.get(source=source, headers={"X-Forwarded-For": claim}).json()
    assert seen["X-Forwarded-For"] == client


def test_a_socket_keeps_its_address_port_scheme_and_upgrade_and_logs_no_secret(proxy):
    sent = {"Host": "party.local:8000", "Upgrade": "websocket", "X-Forwarded-Proto": "https"}
    path = "/ws/v1/rooms/SECRET?as=SECRET%20"
    seen = proxy.get(path, headers=sent | {"X-Request-ID": "mine"}).json()
    assert seen.items() >= (sent | {"Connection": "upgrade", "path": path}).items()
    wait_until(lambda: f'"request_id":"{seen["X-Request-ID"]}"' in proxy.output)
    assert "SECRET" not in proxy.output


def test_metrics_are_not_passed_on(proxy):
    assert proxy.get("/metrics").status_code == 404


def test_a_bad_list_of_proxies_is_named():
    with pytest.raises(RuntimeError, match="TRUSTED_PROXIES must be"), Proxy("my-proxy"):
        pass
