import os
import shlex
import sys
from types import SimpleNamespace

import pytest

from tests.support import wait_until
from tests.support.positions import query
from tests.support.server import COMMAND, Server, run_command
from unoproject.server.banner import banner

QR = "Scan to join"


@pytest.fixture(autouse=True)
def home_network(monkeypatch):
    address = SimpleNamespace(ip="192.168.1.20", is_IPv4=True)
    adapter = SimpleNamespace(name="wlan0", nice_name="wlan0", ips=[address])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])


def test_on_all_interfaces_it_gives_both_addresses_and_a_qr_code():
    text = banner("0.0.0.0", 8000, "utf-8")
    assert "http://localhost:8000" in text
    assert "http://192.168.1.20:8000" in text
    assert "▀" in text.partition(QR)[2]


def test_on_loopback_it_offers_nothing_that_a_phone_cannot_reach():
    text = banner("127.0.0.1", 8000, "utf-8")
    assert "http://127.0.0.1:8000" in text
    assert "192.168.1.20" not in text
    assert QR not in text


def test_behind_a_proxy_it_gives_the_public_address(settings):
    settings.PUBLIC_URL = "https://games.example.com"
    text = banner("::1", 8000, "utf-8")
    assert "http://[::1]:8000" in text
    assert "https://games.example.com" in text
    assert QR in text


def test_a_terminal_without_unicode_gets_only_what_it_can_show(settings):
    settings.SITE_NAME = "游戏之夜"
    text = banner("0.0.0.0", 8000, "ascii")
    assert text.isascii()
    assert "?" not in text.partition(QR)[2]


def make_an_admin(*command):
    typed = ["--no-input", "--username", "root", "--email", "root@example.com"]
    ended = run_command(
        *typed, program=tuple(map(str, command)), DJANGO_SUPERUSER_PASSWORD="a lantern at dusk"
    )
    assert "Superuser created" in ended.stdout, ended.stderr


def banner_of(server):
    wait_until(lambda: "Ctrl-C" in server.output)
    return server.output


@pytest.mark.skipif(os.name == "nt", reason="It reads the command as a POSIX shell does.")
def test_the_banner_gives_a_command_that_makes_an_admin_until_there_is_one():
    with Server() as server:
        assert query(server, "SELECT * FROM lobby_player") == []
        (line,) = [line for line in banner_of(server).splitlines() if "createsuperuser" in line]
        make_an_admin(*shlex.split(line))
        server.stop()
        told = len(server.output)
        server.start()
        wait_until(lambda: "Ctrl-C" in server.output[told:])
        assert "createsuperuser" not in server.output[told:]


def test_an_admin_can_be_made_before_the_first_start(tmp_path):
    make_an_admin(*COMMAND, "createsuperuser", "--data-dir", tmp_path / "new")
    assert (tmp_path / "new" / "db.sqlite3").exists()


@pytest.mark.parametrize(
    ("started_as", "program"),
    [
        ("/site/unoproject/__main__.py", [sys.executable, "-m", "unoproject"]),
        ("/not on the path/unoproject", ["/not on the path/unoproject"]),
    ],
)
def test_the_command_is_this_install_with_its_data_folder(monkeypatch, started_as, program):
    monkeypatch.setattr(sys, "argv", [started_as, "serve"])
    command = shlex.join([*program, "createsuperuser", "--data-dir", os.environ["DATA_DIR"]])
    assert command in banner("127.0.0.1", 8000, "utf-8", needs_admin=True)
