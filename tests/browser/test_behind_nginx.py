"""The public site: nginx as deploy/ configures it, in front of two workers."""

import json
import socket
import ssl
from contextlib import ExitStack, closing

import httpx
import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import LAN_NAME, PHONE, Visitors
from tests.support import wait_until
from tests.support.nginx import Nginx
from tests.support.server import Server
from tests.support.services import Postgres, Redis

PASSWORD = "correct horse battery"
METRICS_TOKEN = "for-the-operator"


@pytest.fixture(scope="module")
def running():
    with ExitStack() as stack:
        site = stack.enter_context(closing(Server(arguments=["--workers", "2"])))
        nginx = stack.enter_context(Nginx(LAN_NAME, site.port))
        site.env |= {
            "DATABASE_URL": stack.enter_context(Postgres()).url,
            "REDIS_URL": stack.enter_context(Redis()).url,
            "PUBLIC_URL": nginx.layout.url,
            "TRUSTED_PROXIES": "127.0.0.1",
            "METRICS_TOKEN": METRICS_TOKEN,
        }
        stack.callback(site.stop)
        yield site.start(), nginx.layout


@pytest.fixture(scope="module")
def front(running):
    return running[1]


@pytest.fixture(scope="module")
def visitors(browser, running):
    site, front = running
    with closing(Visitors(browser, site, proxy=front.url)) as people:
        yield people


def submit(person, path, **fields):
    person.page.goto(path)
    for name, value in fields.items():
        person.page.locator(f"main [name='{name}']").fill(value)
    with person.page.expect_navigation():
        person.page.keyboard.press("Enter")


def test_a_player_logs_in_and_plays_over_wss(visit, front):
    signup = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
    submit(visit("Ada on her laptop"), "/accounts/signup/", **signup)
    ada, bo, sockets = visit("ada", PHONE), visit("Bo"), []
    for person in (ada, bo):
        person.page.on("websocket", lambda opened: sockets.append(opened.url))
    submit(ada, "/accounts/login/", login="ada", password=PASSWORD)
    expect(ada.page.locator(".who")).to_contain_text("ada")

    ada.page.goto("/games/uno/new")
    ada.tap("Create room")
    link = ada.page.get_by_label("Invite link").input_value()
    assert link == f"{front.url}/r/{ada.code}"
    bo.follow(link)
    expect(ada.seat_names).to_have_text(["ada", "Bo"])
    ada.tap("Start")
    ada.reach(0)
    ada.arrange(hands=["R1 G2 B3", "G1 Y7 Y8"], discard="R5", draw="Y1 Y2 Y3")
    for player, other, card in ((ada, bo, "R1"), (bo, ada, "G1"), (ada, bo, "G2")):
        player.reach(other.version)
        uno.play(player, card)
        uno.expect_top(other, card)

    assert {url.partition("/ws/")[0] for url in sockets} == {front.url.replace("https", "wss")}
    cookies = {cookie["name"]: cookie["secure"] for cookie in ada.page.context.cookies()}
    assert cookies == {"csrftoken": True, "sessionid": True}


def handshake(front, version, ciphers="ALL"):
    context = front.trust()
    context.set_ciphers(f"{ciphers}:@SECLEVEL=0")
    context.minimum_version = context.maximum_version = version
    with (
        socket.create_connection(("127.0.0.1", front.ports["HTTPS"])) as plain,
        context.wrap_socket(plain, server_hostname=front.domain) as secure,
    ):
        return secure.version()


@pytest.mark.filterwarnings("ignore:ssl.TLSVersion")
def test_only_tls_1_2_and_1_3_with_modern_ciphers_are_spoken(front):
    assert handshake(front, ssl.TLSVersion.TLSv1_3) == "TLSv1.3"
    assert handshake(front, ssl.TLSVersion.TLSv1_2) == "TLSv1.2"
    with pytest.raises(ssl.SSLError, match="ALERT_PROTOCOL_VERSION"):
        handshake(front, ssl.TLSVersion.TLSv1_1)
    with pytest.raises(ssl.SSLError, match="ALERT_HANDSHAKE_FAILURE"):
        handshake(front, ssl.TLSVersion.TLSv1_2, "ALL:!AESGCM:!CHACHA20")


@pytest.mark.parametrize("path", ["/", "/nowhere", "/metrics"])
def test_every_answer_has_one_hsts_header(front, path):
    assert front.request(path).headers.get_list("Strict-Transport-Security") == ["max-age=63072000"]


def test_plain_http_is_sent_to_the_same_address_on_https(front):
    answer = front.request_plain("HTTP", "/r/ABCD?watch=1", Host=front.domain)
    assert answer.status_code == 301
    assert answer.headers["Location"] == f"{front.url}/r/ABCD?watch=1"


def test_nginx_takes_the_largest_body_that_the_site_does_and_refuses_as_it_would(running):
    site, front = running
    largest = b'{"name": "Ada"}'.ljust(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    assert front.request("/api/v1/guests", "POST", content=largest).status_code == 201

    refused = front.request("/api/v1/guests", "POST", content=largest + b" ")
    own = httpx.post(f"{site.url}/api/v1/guests", content=largest + b" ", trust_env=False)
    assert (refused.status_code, refused.json()) == (413, own.json())
    (line,) = wait_until(lambda: [line for line in access_log(front) if line["status"] == "413"])
    assert line["upstream"] == ""


def test_metrics_answer_on_the_local_port_and_not_in_public_even_with_the_token(front):
    token = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    for path in ("/metrics", "/metrics?a=1", "//metrics", "/%6detrics"):
        assert front.request(path, headers=token).status_code == 404
    assert "unoproject_rooms" in front.request_plain("LOCAL", "/metrics", **token).text


def test_a_client_is_limited_by_its_own_address_whatever_it_claims(front):
    def guess_a_code(source, claim):
        headers = {"X-Forwarded-For": f"203.0.113.{claim}"}
        return front.request("/r/ZZZZ", headers=headers, source=source).status_code

    assert any(guess_a_code("127.0.0.2", claim) == 429 for claim in range(100))
    assert guess_a_code("127.0.0.3", 0) == 404


def access_log(front):
    return list(map(json.loads, (front.logs / "game-night.log").read_text().splitlines()))


def test_the_logs_keep_no_secret_from_an_address(front):
    logged_as = {
        "/r/SECRET/seat/SECRET": "/r/...",
        "/accounts/password/reset/MQ/SECRET/": "/accounts/password/...",
        "/accounts/email/confirm/SECRET/": "/accounts/email/...",
        "/accounts/login/?next=/r/SECRET": "/accounts/login/",
        "/ws/v1/rooms/SECRET?as=SECRET": "/ws/v1/rooms/...",
        "/matches/1/replay?key=SECRET": "/matches/...",
        "/rule-sets/SECRET": "/rule-sets/...",
    }
    front.request_plain("HTTP", "/r/SECRET", Host=front.domain)
    front.request("/r/SECRET", "POST", content=b" " * 300_000)
    for path in logged_as:
        front.request(path, headers={"Referer": f"{front.url}/r/SECRET"}, source="127.0.0.4")

    def paths():
        return [line["path"] for line in access_log(front) if line["client"] == "127.0.0.4"]

    wait_until(lambda: len(paths()) == len(logged_as))
    assert paths() == list(logged_as.values())
    assert not [log.name for log in front.logs.iterdir() if "SECRET" in log.read_text()]
