"""An https PUBLIC_URL and nothing else, as behind a hosted platform's proxy."""

import re

import httpx
import pytest

from tests.support.client import Guest, Socket
from tests.support.server import Server

HOST = "games.example.com"
PUBLIC_URL = f"https://{HOST}"
PLAIN = {"Host": HOST, "X-Forwarded-Proto": "http"}
REDIRECTS = {
    "a proxy that says https": ("/", {"Host": HOST, "X-Forwarded-Proto": "https"}, False),
    "a chain of proxies": (
        "/",
        {"Host": HOST, "X-Forwarded-Proto": "https,http"},
        False,
    ),
    "a proxy that says nothing": ("/", {"Host": HOST}, False),
    "a proxy that says http": ("/join?code=A", PLAIN, True),
    "this machine": ("/", {}, False),
    "a proxy that drops the host too": ("/", {"Host": "192.168.1.20:8000"}, False),
    "an inner proxy that is wrong": ("/", PLAIN | {"Sec-Fetch-Mode": "navigate"}, False),
    "a health check": ("/healthz", PLAIN, False),
    "a program": ("/api/v1/rooms", PLAIN, False),
}


@pytest.fixture(scope="module")
def site():
    with Server(PUBLIC_URL=PUBLIC_URL) as running:
        yield running


@pytest.fixture(scope="module")
def web(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        yield client


@pytest.mark.parametrize(("path", "headers", "is_redirected"), REDIRECTS.values(), ids=REDIRECTS)
def test_only_a_page_that_came_over_http_is_redirected(web, path, headers, is_redirected):
    answer = web.get(path, headers=headers)
    expected = (301, PUBLIC_URL + path) if is_redirected else (200, None)
    assert (answer.status_code, answer.headers.get("Location")) == expected


@pytest.mark.parametrize("through_the_proxy", [True, False])
def test_a_form_and_a_socket_work_from_the_sites_own_pages_only(site, web, through_the_proxy):
    own = {"Host": HOST, "Origin": PUBLIC_URL} if through_the_proxy else {"Origin": site.url}
    page = web.get("/", headers=own)
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    token = re.search("csrftoken=(\\w+);.*Secure", page.headers["Set-Cookie"])[1]
    signed = own | {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}

    def identify(**changes):
        return web.post("/accounts/identify/", data={"name": "Ada"}, headers=signed | changes)

    assert identify(Origin="https://elsewhere.example").status_code == 403
    cookies = " ".join(identify().raise_for_status().headers.get_list("Set-Cookie"))
    session = re.search(r"(sessionid=\w+);.*?Secure", cookies)[1]

    room = Guest(site).post("/api/v1/rooms", {"game": "uno"}).json()
    assert room["url"] == f"{PUBLIC_URL}/r/{room['code']}"
    address = f"ws://127.0.0.1:{site.port}/ws/v1/rooms/{room['code']}"
    socket = Socket(address, {"Cookie": session, "Origin": own["Origin"]})
    assert socket.read()["type"] == "room"
    socket.close()
