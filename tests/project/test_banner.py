from types import SimpleNamespace

import pytest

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
