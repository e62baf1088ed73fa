"""bootstrap.sh, on a server of stand-ins with a real nginx."""

import signal
from contextlib import suppress
from copy import deepcopy

import httpx
import pytest

from tests.deploy.host import DOMAIN, SERVER, failed, succeeded
from tests.support import wait_until


def wait_for_the_certificate_on_disk(host):
    def is_served():
        with suppress(httpx.TransportError):
            return host.request("/metrics").status_code == 404

    wait_until(is_served, "nginx to serve the certificate")


@pytest.mark.parametrize("host", ["Debian", "Ubuntu", "Amazon Linux"], indirect=True)
def test_a_new_server_goes_live_and_running_both_scripts_again_changes_nothing(host):
    host.commit("one")
    succeeded(host.bootstrap(DOMAIN.upper(), "admin@example.com"))
    assert f"is live at {host.url}" in succeeded(host.deploy())
    assert host.serves() == "one"
    state, files = deepcopy(host.state), host.files()
    assert list(state["units"].values()) == [{"enabled": True, "active": True}] * 3
    assert {one["restart"] for one in state["containers"].values()} == {"unless-stopped"}
    assert state["certificates"][DOMAIN]["email"] == "admin@example.com"
    assert host.settings.stat().st_mode & 0o777 == 0o600
    assert "worker_connections 8192;" in host.main_file.read_text()

    succeeded(host.bootstrap(DOMAIN, "admin@example.com"))
    assert "was live already" in succeeded(host.deploy())
    assert host.serves() == "one"
    assert (host.state, host.files()) == (state, files)
    assert not list(host.root.glob("tmp/*"))


def test_root_needs_no_sudo_and_a_renewed_certificate_is_served(host):
    (host.root / "bin/sudo").unlink()
    succeeded(host.bootstrap(USER_ID="0"))
    wait_for_the_certificate_on_disk(host)
    first = (host.certificates / "fullchain.pem").read_text()
    succeeded(host.run("certbot", "renew"))
    assert (host.certificates / "fullchain.pem").read_text() != first
    wait_for_the_certificate_on_disk(host)


@pytest.mark.parametrize("fault", ["fail", signal.SIGKILL])
def test_a_bootstrap_that_broke_off_is_finished_by_the_next(host, fault):
    host.commit("one")
    host.plan_fault("certbot certonly", fault)
    failed(host.bootstrap())
    assert "Run bootstrap.sh first" in failed(host.deploy())
    succeeded(host.bootstrap())
    wait_for_the_certificate_on_disk(host)


def test_a_move_to_another_domain_keeps_the_settings_and_changes_nothing_if_it_fails(host):
    succeeded(host.bootstrap())
    with host.settings.open("a") as settings:
        settings.write("SITE_NAME=Friday cards")
    files = host.files()
    host.plan_fault("certbot certonly", "fail")
    assert "It must point at this server" in failed(host.bootstrap("new.example.com"))
    assert host.files() == files

    succeeded(host.bootstrap("new.example.com"))
    assert host.settings.read_text().splitlines() == [
        f"PUBLIC_URL=https://new.example.com:{host.ports['HTTPS']}",
        "WORKERS=2",
        "SITE_NAME=Friday cards",
    ]


@pytest.mark.parametrize("host", ["Amazon Linux 2"], indirect=True)
def test_a_mistake_or_another_system_is_named_and_nothing_is_installed(host):
    refusals = {
        (SERVER,): "Usage",
        ("--help", DOMAIN): "is no server",
        (SERVER, "https://games.example.com"): "is no domain",
        (SERVER, "games.example.com extra"): "is no domain",
        (SERVER, "192.0.2.1"): "is no domain",
        (SERVER, "localhost"): "is no domain",
        (SERVER, DOMAIN, "admin"): "is no email address",
        (SERVER, DOMAIN, "it's@example.com"): "is no email address",
        (SERVER, DOMAIN): "must be Debian, Ubuntu or Amazon Linux 2023",
    }
    for arguments, refusal in refusals.items():
        assert refusal in failed(host.run("deploy/bootstrap.sh", *arguments))
    assert not host.state["units"]
