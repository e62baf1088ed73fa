"""Pages of other sites: let in by token if they are listed, and never by cookie."""

import httpx
import pytest

from tests.support.client import Guest, Socket
from tests.support.cookies import Browser
from tests.support.server import Server

LISTED = "https://pages.example"
UNLISTED = [
    "https://other.example",
    "http://pages.example",
    "https://pages.example:8443",
    "https://pages.example.other.example",
]
SIGNED_OUT, NOT_LISTED = 4401, 4412


@pytest.fixture(scope="module")
def site(new_storage):
    running = Server(new_storage(), RATE_LIMITS="off")
    # Listing the server itself must not cost its own pages their cookies.
    running.env["ARENA_ORIGINS"] = f"{LISTED}/, {running.url}"
    with running:
        yield running


@pytest.fixture(scope="module")
def web(site):
    with httpx.Client(base_url=site.url, trust_env=False, verify=False) as client:
        yield client


@pytest.fixture
def ada(site):
    return Guest(site)


@pytest.fixture(scope="module")
def browser(site):
    """Bo's, who is a guest by cookie."""
    browser = Browser(site)
    browser.submit(f"/r/{Guest(site).create_room()}", name="Bo")
    return browser


def token_of(guest):
    return guest.headers["Authorization"].removeprefix("Bearer ")


def cookie_of(browser):
    return {"Cookie": f"sessionid={browser.http.cookies['sessionid']}"}


def as_a_page(site, code, origin, token, query="", **headers):
    url = f"ws://127.0.0.1:{site.port}/ws/v1/rooms/{code}{query}"
    protocols = ["game-night", *([f"bearer.{token}"] if token else [])]
    return Socket(url, {"Origin": origin, **headers}, subprotocols=protocols)


def cors(answer):
    return {name: value for name, value in answer.headers.items() if "access-control" in name}


def test_a_listed_page_gets_a_token_and_an_arena_and_plays_without_a_cookie(site, web):
    made = web.post("/api/v1/guests", json={"name": "Cy"}, headers={"Origin": LISTED})
    token = made.json()["token"]
    headers = {"Origin": LISTED, "Authorization": f"Bearer {token}"}
    found = web.post("/api/v1/arenas", headers=headers)
    code = found.json()["code"]
    looked_up = web.get(f"/api/v1/arenas/{code.lower()}", headers=headers)
    assert looked_up.json()["code"] == code
    for answer in (made, found, looked_up):
        assert cors(answer) == {"access-control-allow-origin": LISTED}
        assert "Origin" in answer.headers["Vary"]
        assert "set-cookie" not in answer.headers

    socket = as_a_page(site, code, LISTED, token)
    socket.until(lambda: socket.snapshots)
    assert socket.connection.subprotocol == "game-night"
    assert socket.room["you"]["name"] == "Cy"


def test_cors_is_for_the_routes_of_joining_alone(web):
    def preflight(path):
        headers = {"Origin": LISTED, "Access-Control-Request-Method": "POST"}
        return cors(web.options(path, headers=headers))

    for path in ("/api/v1/guests", "/api/v1/arenas", "/api/v1/arenas/ABCDEF"):
        allowed = preflight(path)
        assert "Authorization" in allowed["access-control-allow-headers"]
        assert "access-control-allow-credentials" not in allowed
    for path in ("/api/v1/rooms", "/api/v1/matches/1/record", "/accounts/identify/", "/arena/"):
        assert preflight(path) == {}


def test_a_listed_page_can_read_a_refusal_in_its_language(web, ada):
    headers = {"Origin": LISTED, "Accept-Language": "zh-hans", **ada.headers}
    refused = web.get("/api/v1/arenas/AAAAAA", headers=headers)
    assert (refused.status_code, cors(refused)) == (404, {"access-control-allow-origin": LISTED})
    assert "房间已关闭" in refused.json()["message"]


def test_a_card_rooms_code_is_explained_with_its_link(site, ada):
    code = ada.create_room("uno")
    refused = ada.get(f"/api/v1/arenas/{code}")
    assert refused.status_code == 400
    assert refused.json()["message"].endswith(f"{site.url}/r/{code}")


@pytest.mark.parametrize("origin", UNLISTED)
def test_an_unlisted_page_is_refused_even_with_a_good_token(site, web, ada, origin):
    code = ada.create_room("arena")
    made = web.post("/api/v1/guests", json={"name": "Cy"}, headers={"Origin": origin})
    assert (made.status_code, cors(made)) == (403, {})
    assert cors(web.options("/api/v1/arenas", headers={"Origin": origin})) == {}
    for socket in (
        as_a_page(site, code, origin, token_of(ada)),
        as_a_page(site, code, origin, None),
    ):
        assert (socket.close_code(), socket.frames) == (NOT_LISTED, [])


def test_cookies_from_a_listed_page_count_for_nothing(site, web, ada, browser):
    code, cookie = ada.create_room("arena"), cookie_of(browser)
    url = f"ws://127.0.0.1:{site.port}/ws/v1/rooms/{code}"
    for socket in (
        Socket(url, {"Origin": LISTED, **cookie}),
        as_a_page(site, code, LISTED, None, **cookie),
        as_a_page(site, code, LISTED, "wrong", **cookie),
    ):
        assert (socket.close_code(), socket.frames) == (SIGNED_OUT, [])
    with_both = as_a_page(site, code, LISTED, token_of(ada), **cookie)
    assert with_both.until(lambda: with_both.room)["you"]["id"] == ada.id

    for origin, status in [(LISTED, 401), (site.url, 200)]:
        asked = web.get(f"/api/v1/arenas/{code}", headers={"Origin": origin, **cookie})
        assert asked.status_code == status


def test_programs_and_the_servers_own_pages_come_in_as_ever(site, ada, browser):
    code = ada.create_room("arena")
    assert ada.join(code).connection.subprotocol is None
    naming_an_origin = ada.open(code, headers={"Origin": UNLISTED[0]})
    assert naming_an_origin.until(lambda: naming_an_origin.room)["you"]["id"] == ada.id
    assert browser.join(code).room["you"]["name"] == "Bo"


def test_the_socket_speaks_the_language_of_the_page(site, ada):
    headers = {"Accept-Language": "en", "Cookie": "django_language=en"}
    code = ada.create_room("arena")
    socket = as_a_page(site, code, LISTED, token_of(ada), "?lang=zh-hans", **headers)
    assert not socket.ask("chat", text=" ")["message"].isascii()
