"""A real `serve` process, seen from outside."""

import os
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urljoin

import httpx
import psutil
import pytest

from tests.limits.network import first_frame
from tests.support import ROOT
from tests.support.client import Guest, Socket, seated_table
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


def assert_quiet(site):
    *_earlier, after_the_banner = site.output.split("Press Ctrl-C to stop.\n")
    assert all('"level": "info"' in line for line in after_the_banner.splitlines()), site.output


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
        assert_quiet(site)

        site.start()
        signed = {"Authorization": f"Bearer {token}"}
        assert web.post("/api/v1/rooms", json={"game": "uno"}, headers=signed).status_code == 201


def test_stopping_in_the_middle_of_play_is_quiet(new_storage):
    with Server(new_storage(), RATE_LIMITS="off") as site:
        tables = [seated_table(site, 4) for _ in range(4)]
        site.stop()
        assert_quiet(site)
        for table in tables:
            for socket in table:
                socket.close()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows another process's limits")
def test_it_raises_its_limit_on_open_files_as_far_as_it_may():
    code = (
        "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 3000)); "
        "from unoproject import cli; cli.main()"
    )
    with Server(program=[sys.executable, "-c", code], PYTHONPATH=ROOT) as site:
        assert psutil.Process(site.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (2048, 3000)


def test_a_socket_at_an_unknown_address_is_told_that_there_is_no_such_room(server):
    lost = Socket(f"ws://127.0.0.1:{server.port}/ws/nowhere", Guest(server).headers)
    assert first_frame(lost) == {"type": "close", "code": 4404}


def test_a_socket_gets_in_with_the_long_cookies_of_other_sites(server):
    ada = Guest(server)
    ada.join(ada.create_room(), headers={"Cookie": f"other={'x' * 12_000}"}).close()


STUBBORN = """
import asyncio, contextlib, threading
from unoproject import cli
from unoproject.server import collector

async def swallow_a_cancellation(_relay):
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.Event().wait()
    await asyncio.Event().wait()

def once_loaded():
    from game.runtime.relay import Relay
    Relay.run = swallow_a_cancellation
    threading.Thread(target=threading.Event().wait).start()

collector.take_over = once_loaded
cli.main()
"""


def test_it_stops_though_a_task_and_a_thread_never_would(new_storage):
    program = [sys.executable, "-c", STUBBORN]
    with Server(new_storage(), program=program, PYTHONPATH=ROOT) as server:
        server.stop()
        assert server.process.returncode == 0


def test_servers_may_start_at_once_on_an_empty_database(new_storage, tmp_path):
    variables = new_storage(migrated=False) or {"DATA_DIR": tmp_path}
    sites = [Server(variables), Server(variables)]
    with ExitStack() as running, ThreadPoolExecutor() as starters:
        for site in sites:
            running.callback(site.close)
        list(starters.map(Server.start, sites))
        assert all(site.is_ready() and "Traceback" not in site.output for site in sites)
