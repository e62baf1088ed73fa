"""A real `serve` process, seen from outside."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urljoin

import httpx
import pytest

from tests.support.client import Guest
from tests.support.pages import fetch_assets, import_map
from tests.support.server import Server


@pytest.fixture
def web(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_it_says_where_it_is_and_reports_itself_healthy(server, web):
    assert server.url in server.output
    assert web.get("/healthz").raise_for_status().json()["status"] == "ok"


def test_on_loopback_an_invitation_names_the_address_that_answers(server, web):
    code = Guest(server).create_room()
    web.get(f"/r/{code}")
    form = {"name": "Bo", "csrfmiddlewaretoken": web.cookies["csrftoken"]}
    page = web.post(f"/r/{code}", data=form, follow_redirects=True)
    assert f'"invite": "{server.url}/r/{code}"' in page.text


@pytest.mark.parametrize(
    ("host", "status"), [("192.168.1.20:8000", 200), ("party.local", 200), ("example.com", 400)]
)
def test_it_answers_to_lan_names_only(web, host, status):
    assert web.get("/", headers={"Host": host}).status_code == status


def test_a_missing_page_shows_no_debugging_details(web):
    answer = web.get("/no-such-page")
    assert answer.status_code == 404
    assert "URLconf" not in answer.text


def test_the_import_map_is_let_through_a_strict_policy_by_a_fresh_nonce(web):
    pages = [web.get("/"), web.get("/")]
    nonces = [re.search(r'type="importmap" nonce="([^"]+)"', page.text)[1] for page in pages]
    policy = pages[0].headers["Content-Security-Policy"]
    assert f"'nonce-{nonces[0]}'" in policy
    assert "unsafe" not in policy
    assert nonces[0] != nonces[1]


def test_static_files_are_cached_for_good_and_compressed(web):
    assets = fetch_assets(web, web.get("/").text)
    assert all("immutable" in asset.headers["Cache-Control"] for asset in assets.values())
    styles = [asset for address, asset in assets.items() if address.endswith(".css")]
    assert {style.headers["Content-Encoding"] for style in styles} == {"gzip"}
    for address, asset in assets.items():
        assert asset.headers["X-Content-Type-Options"] == "nosniff"
        assert web.get(address, headers={"If-None-Match": asset.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("page", ["/", "/games/uno/guide", "/games/skipbo/guide"])
def test_the_import_map_resolves_every_import_of_every_module(web, page):
    imports = import_map(web.get(page).text)
    assert ("lit-html" in imports) == (page != "/")
    assert imports.get("lit-html") == imports.get("/static/vendor/lit-html/lit-html.js")
    for address in set(imports.values()):
        for name in re.findall(r'\b(?:from|import) ?"([\w./-]+)";', web.get(address).text):
            assert (urljoin(address, name) if name.startswith(".") else name) in imports, address


@pytest.fixture
def _in_the_foreground():
    """A shell starts a background job deaf to Ctrl-C, and a server would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.usefixtures("_in_the_foreground")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_it_stops_quietly_and_starts_again_with_its_data(new_storage, stop):
    with Server(new_storage()) as site, httpx.Client(base_url=site.url, trust_env=False) as web:
        token = web.post("/api/v1/guests", json={"name": "Ada"}).json()["token"]
        site.process.send_signal(stop)
        assert site.process.wait(timeout=20) == 0
        assert site.output.endswith("Press Ctrl-C to stop.\n")

        site.start()
        signed = {"Authorization": f"Bearer {token}"}
        assert web.post("/api/v1/rooms", json={"game": "uno"}, headers=signed).status_code == 201


def test_servers_may_start_at_once_on_an_empty_database(new_storage, tmp_path):
    variables = new_storage(migrated=False) or {"DATA_DIR": tmp_path}
    sites = [Server(variables), Server(variables)]
    with ExitStack() as running, ThreadPoolExecutor() as starters:
        for site in sites:
            running.callback(site.close)
        list(starters.map(Server.start, sites))
        assert all(site.is_ready() and "Traceback" not in site.output for site in sites)
