"""Headers that anyone can forge: a proxy's, and requests from another site's page."""

from ipaddress import ip_network

import pytest

from tests.limits.network import Network, first_frame, is_limited
from tests.support import wait_until
from unoproject.proxies import BehindProxies

TRUSTED = [ip_network("10.0.0.0/8"), ip_network("fd00::1")]

CLIENTS = {
    "a stranger's header is ignored": ("192.0.2.1", ["192.0.2.9"], "192.0.2.1"),
    "a proxy's is believed": ("10.0.0.1", ["192.0.2.9"], "192.0.2.9"),
    "but not what the client put before it": ("10.0.0.1", ["192.0.2.7, 192.0.2.9"], "192.0.2.9"),
    "even if that names a proxy": ("10.0.0.1", ["10.0.0.2, 192.0.2.9"], "192.0.2.9"),
    "a chain of proxies is followed": ("fd00::1", ["192.0.2.9, 10.0.0.2"], "192.0.2.9"),
    "two headers are one list": ("10.0.0.1", ["192.0.2.7", "192.0.2.9"], "192.0.2.9"),
    "a proxy may speak for itself": ("10.0.0.1", [], "10.0.0.1"),
    "nonsense ends the chain": ("10.0.0.1", ["192.0.2.7, unknown"], "10.0.0.1"),
    "a port is dropped": ("10.0.0.1", ["192.0.2.9:4711"], "192.0.2.9"),
    "and brackets": ("10.0.0.1", ["[2001:db8::9]:4711"], "2001:db8::9"),
    "an IPv4 proxy is known on an IPv6 socket": ("::ffff:10.0.0.1", ["192.0.2.9"], "192.0.2.9"),
}


async def as_seen(peer, headers, kind="http", scheme="http"):
    seen = {}

    async def app(scope, receive, send):
        seen.update(scope)

    scope = {"type": kind, "scheme": scheme, "client": (peer, 1), "headers": headers}
    await BehindProxies(app, TRUSTED)(scope, None, None)
    return seen


@pytest.mark.parametrize(("peer", "forwarded", "client"), CLIENTS.values(), ids=CLIENTS)
async def test_who_the_client_is(peer, forwarded, client):
    seen = await as_seen(peer, [(b"x-forwarded-for", value.encode()) for value in forwarded])
    assert seen["client"][0] == client


@pytest.mark.parametrize(
    ("peer", "said", "kind", "before", "after"),
    [
        ("10.0.0.1", b"HTTPS", "http", "http", "https"),
        ("10.0.0.1", b"https", "websocket", "ws", "wss"),
        ("10.0.0.1", b"gopher", "http", "http", "http"),
        ("192.0.2.1", b"https", "http", "http", "http"),
    ],
)
async def test_only_a_proxy_can_say_that_it_was_https(peer, said, kind, before, after):
    assert (await as_seen(peer, [(b"x-forwarded-proto", said)], kind, before))["scheme"] == after


def test_behind_a_proxy_each_address_has_its_own_tokens(network):
    code = network.guest().create_room()
    stranger = network.guest()

    def seconds_to_wait():
        return int(network.http.get("/r/ZZZZZZ").headers.get("Retry-After", 0))

    wait_until(lambda: seconds_to_wait() >= 3, "the address to be well out of tokens")
    assert is_limited(first_frame(stranger.open(code)))
    with Network(network.server) as next_door:
        assert next_door.invited(code).join(code).seat == 1


def test_behind_an_https_proxy_forms_work_and_links_are_https(network):
    ada = network.guest()
    ada.headers["X-Forwarded-Proto"] = "https"
    room = ada.post("/api/v1/rooms", {"game": "uno"}).json()
    origin = network.server.url.replace("http:", "https:")
    assert room["url"] == f"{origin}/r/{room['code']}"
    assert invite_form(network, room["code"], Origin=origin).status_code == 403
    forwarded = {"Origin": origin, "X-Forwarded-Proto": "https"}
    assert invite_form(network, room["code"], **forwarded).status_code == 302


def invite_form(network, code, **headers):
    browser = network.browser()
    browser.get(f"/r/{code}")
    form = {"name": "Bo", "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    return browser.post(f"/r/{code}", data=form, headers=headers)


@pytest.mark.parametrize("origin", ["http://example.com", "http://127.0.0.1:1"])
def test_another_origin_can_use_no_socket_or_form_and_makes_no_guest(network, origin):
    code = network.guest().create_room()
    bo = network.invited(code)
    foreign = bo.open(code, headers={"Origin": origin})
    assert (foreign.close_code(), foreign.frames) == (4401, [])
    bo.join(code)
    assert invite_form(network, code, Origin=origin).status_code == 403
    for sent, status in [(origin, 403), (network.server.url, 201)]:
        made = network.http.post("/api/v1/guests", json={"name": "Cy"}, headers={"Origin": sent})
        assert made.status_code == status
