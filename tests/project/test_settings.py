import os
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.http.request import validate_host

from tests.support.server import SITE_VARIABLES, run_command
from unoproject import storage


@pytest.fixture
def load(monkeypatch, tmp_path):
    """The site's real settings, as they come out under the given variables."""

    def settings_with(**variables):
        for name in SITE_VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for name, value in ({"DATA_DIR": str(tmp_path)} | variables).items():
            monkeypatch.setenv(name, value)
        return runpy.run_module("unoproject.settings")

    # runpy warns when it runs a module that is already imported.
    monkeypatch.delitem(sys.modules, "unoproject.settings")
    return settings_with


@pytest.mark.parametrize("blank", [{}, dict.fromkeys(SITE_VARIABLES - {"DATA_DIR"}, "")])
def test_with_nothing_set_the_site_runs_on_sqlite_in_the_data_folder(load, tmp_path, blank):
    settings = load(**blank)
    assert settings["DATABASES"]["default"]["NAME"] == tmp_path / "db.sqlite3"
    assert settings["CHANNEL_LAYERS"] == {}
    assert settings["DEBUG"] is False
    assert settings["PORT"] == 8000
    assert settings["RECONNECT_GRACE_SECONDS"] == 60
    assert settings["RATE_LIMITS"] is True
    assert settings["TRUSTED_PROXIES"] == []


ACCEPTED = [
    ("PORT", " 9000 ", 9000),
    ("RECONNECT_GRACE_SECONDS", "0.5", 0.5),
    ("RATE_LIMITS", "OFF", False),
    ("RATE_LIMIT_CAPACITY", "5", 5),
    ("TRUSTED_PROXIES", "::1, 10.0.0.0/8", [ip_network("::1/128"), ip_network("10.0.0.0/8")]),
    ("TICK_MS", "20", 20),
    ("DISABLE_SHADOWS", "1", True),
    ("ARENA_ORIGINS", "https://A.io/, http://b:9000", ["https://a.io", "http://b:9000"]),
    ("SITE_NAME", "$5 Café", "$5 Café"),
    ("SECRET_KEY", "$starts-with-a-dollar", "$starts-with-a-dollar"),
    ("PUBLIC_URL", "HTTPS://Games.Example.com:443/", "https://games.example.com"),
    ("PUBLIC_URL", "http://[::1]:8080", "http://[::1]:8080"),
]


@pytest.mark.parametrize(("name", "typed", "meant"), ACCEPTED)
def test_a_variable_is_read_as_it_was_meant(load, name, typed, meant):
    assert load(**{name: typed})[name] == meant


REFUSED = {
    "PORT": ["eighty", "-1", "65536", "80.5"],
    "RECONNECT_GRACE_SECONDS": ["1m", "-1", "nan", "inf"],
    "RATE_LIMITS": ["maybe"],
    "TICK_MS": ["19", "101", "50ms"],
    "DISABLE_SHADOWS": ["maybe"],
    "ARENA_ORIGINS": ["*", "a.io", "https://a.io,https://b.io/arena"],
    "RATE_LIMIT_CAPACITY": ["0", "many"],
    "TRUSTED_PROXIES": ["nginx", "*", "1", "10.0.0.0/33", "10.0.0.1/8", "127.0.0.1;::1"],
    "LOG_LEVEL": ["loud", "10"],
    "LOG_FORMAT": ["xml"],
    "PUBLIC_URL": ["example.com", "https://", "https://example.com/uno", "http://a:b", "http://[x"],
    "DATABASE_URL": ["mysql://me:hunter2@localhost/uno", "postgres://me:hunter2@localhost", "uno"],
    "REDIS_URL": ["localhost:6379", "redis://", "redis://:hunter2@localhost:port"],
}


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name, values in REFUSED.items() for value in values]
)
def test_a_bad_value_is_refused_by_name_without_repeating_a_password(load, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must be .+$") as refusal:
        load(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_a_database_url_keeps_its_options_and_gets_a_pool(load):
    settings = load(DATABASE_URL="postgresql://me:p%40ss@localhost:5433/uno?sslmode=require")
    database = settings["DATABASES"]["default"]
    assert (database["NAME"], database["PASSWORD"], database["PORT"]) == ("uno", "p@ss", 5433)
    assert database["OPTIONS"]["sslmode"] == "require"
    assert database["OPTIONS"]["pool"]["max_size"] == 16


HOSTS = {
    # host: (served without PUBLIC_URL, served with it)
    "192.168.1.20": (True, True),
    "[fd00::20]": (True, True),
    "localhost": (True, True),
    "den": (True, False),
    "den.home.example": (True, False),
    "party.local": (True, False),
    "games.example.com": (False, True),
    "other.example.com": (False, False),
    "192.168.1.20.example.com": (False, False),
    "party.local.example.com": (False, False),
}


@pytest.mark.parametrize(("host", "served"), HOSTS.items())
def test_only_this_machines_names_or_the_public_one_are_served(load, monkeypatch, host, served):
    monkeypatch.setattr("socket.gethostname", lambda: "Den.home.example")
    rules = [load(PUBLIC_URL=url)["ALLOWED_HOSTS"] for url in ("", "https://games.example.com")]
    assert tuple(validate_host(host, rule) for rule in rules) == served


@pytest.mark.parametrize(
    ("public_url", "secure"),
    [("", False), ("http://games.example.com", False), ("https://games.example.com", True)],
)
def test_cookies_are_secure_only_on_an_https_site(load, public_url, secure):
    settings = load(PUBLIC_URL=public_url)
    assert settings["SESSION_COOKIE_SECURE"] is settings["CSRF_COOKIE_SECURE"] is secure
    assert bool(settings["SECURE_CROSS_ORIGIN_OPENER_POLICY"]) is secure


def test_an_https_public_url_alone_passes_djangos_deployment_checks(tmp_path):
    strictly = ("check", "--deploy", "--fail-level", "DEBUG")
    ended = run_command(*strictly, DATA_DIR=tmp_path, PUBLIC_URL="https://games.example.com")
    assert ended.returncode == 0, ended.stderr


def test_servers_that_start_at_once_agree_on_one_private_secret_key(tmp_path):
    with ThreadPoolExecutor(8) as starters:
        (key,) = set(starters.map(storage.secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    assert storage.secret_key(tmp_path) == key
    assert os.name == "nt" or (tmp_path / "secret_key").stat().st_mode & 0o077 == 0
