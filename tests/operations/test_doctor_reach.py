"""What `doctor` says of the address that phones will use. Every address here is on loopback."""

import json
import ssl
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import IPv4Address
from threading import Thread

import pytest

from lobby.addresses import Interface
from tests.support import free_port
from tests.support.nginx import self_sign
from unoproject.doctor import reach
from unoproject.doctor.ports import Port

HEALTHY = {"status": "ok", "database": "up"}
WIFI = Interface("wlan0", IPv4Address("127.0.0.2"))
CABLE = Interface("eth0", IPv4Address("127.0.0.3"))
VPN = Interface("tun0", IPv4Address("127.0.0.4"))


@contextmanager
def answering(status, body, certificates=None, loops=False):
    """The port of a web server that says the same to every request, as a proxy might."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            self.send_response(status)
            if loops:
                self.send_header("Location", f"http://{self.headers['Host']}/")
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if certificates:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(certificates / "fullchain.pem", certificates / "privkey.pem")
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def on_every_address(number, obstacle=None):
    """As `serve` takes it by default, with what a trial of it would have found."""
    port = Port("0.0.0.0", number)
    port.obstacle = obstacle
    return port


def verdict(url, site_port):
    *_loopback, last = reach.at_public_url(url, Port("127.0.0.1", site_port))
    return f"{last.level}: {last.fact} {last.fix}"


NETWORKS = {
    "the likeliest address is given": ([WIFI, VPN], False, "ok", "http://127.0.0.2:8123 (wlan0)"),
    "a second network is named": ([WIFI, CABLE], False, "ok", "also 127.0.0.3 (eth0)"),
    "a VPN is no way in": ([VPN], False, "warning", "127.0.0.4 on tun0"),
    "nor is a container's address": ([CABLE], True, "warning", "container"),
    "without a network no phone can come": ([], False, "problem", "no network address"),
}


@pytest.mark.parametrize(("found", "contained", "level", "words"), NETWORKS.values(), ids=NETWORKS)
def test_the_address_on_the_lan(found, contained, level, words):
    finding = reach.on_the_lan(on_every_address(8123), found, in_container=contained)
    assert finding.level == level
    assert words in finding.fact


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows what a server is bound to")
def test_a_server_that_listens_on_loopback_alone_is_noticed():
    with answering(200, HEALTHY) as number:
        port = on_every_address(number, Port("127.0.0.1", number).obstacle)
        finding = reach.on_the_lan(port, [WIFI], in_container=False)
    assert "doesn't listen on 127.0.0.2" in finding.fact


PROXIES = {
    "one that drops the upgrade": (200, HEALTHY, "Upgrade and Connection headers"),
    "one that leads to another site": (200, "Welcome!", "Point the proxy at this server"),
    "one that redirects": (301, "", "Set PUBLIC_URL to where it redirects"),
    "one that can't reach the server": (502, "", "check the name's DNS, the firewall"),
    "a site without its database": (503, {"database": "down"}, "can't reach its database"),
}


@pytest.mark.parametrize(("status", "body", "words"), PROXIES.values(), ids=PROXIES)
def test_what_is_wrong_in_front_of_a_running_server(status, body, words):
    with answering(200, HEALTHY) as site, answering(status, body) as proxy:
        said = verdict(f"http://127.0.0.1:{proxy}", site)
    assert said.startswith("problem")
    assert words in said


def test_a_home_page_that_redirects_to_itself_is_a_problem():
    with answering(200, HEALTHY) as site, answering(200, HEALTHY, loops=True) as proxy:
        assert "X-Forwarded-Proto: https" in verdict(f"http://127.0.0.1:{proxy}", site)


def test_silence_at_the_public_address_is_a_problem_only_while_the_server_runs():
    nowhere = f"http://127.0.0.1:{free_port()}"
    with answering(200, HEALTHY) as site:
        assert verdict(nowhere, site).startswith("problem")
    assert verdict(nowhere, site).startswith("warning")


def test_a_certificate_that_browsers_would_refuse_and_none_at_all_are_told_apart(tmp_path):
    self_sign(tmp_path, "localhost")
    with answering(200, HEALTHY, tmp_path) as secure, answering(200, HEALTHY) as plain:
        assert "is refused: self" in verdict(f"https://127.0.0.1:{secure}", plain)
        assert "doesn't speak TLS" in verdict(f"https://127.0.0.1:{plain}", plain)
