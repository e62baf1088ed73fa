"""The development command. tests/browser/test_live_reload.py has what it does to open pages."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support import wait_until
from tests.support.development import DevelopmentServer
from tests.support.server import Server, run_command

REFUSALS = {
    "a bad switch": (["0"], {"LIVE_RELOAD": "maybe"}, "LIVE_RELOAD must be on or off."),
    "a host without a port": (["localhost"], {}, "must be PORT or HOST:PORT"),
    "a port that is too high": (["65536"], {}, "must be PORT or HOST:PORT"),
}


@pytest.mark.parametrize(("arguments", "variables", "reason"), REFUSALS.values(), ids=REFUSALS)
def test_it_refuses_in_one_line(tmp_path, arguments, variables, reason):
    ended = run_command("runserver", *arguments, DATA_DIR=tmp_path, **variables)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert reason in line


def test_with_live_reload_off_edits_show_when_asked_for_and_a_kill_frees_the_port(tmp_path):
    with DevelopmentServer(LIVE_RELOAD=0, CACHE_DIR=tmp_path) as site:
        expect_no_live_reload(site)
        site.replace("templates/page.html", "</footer>", "Edited</footer>")
        site.write("static/css/new.css", "/* As written */")
        assert "Edited</footer>" in get(site, "/").text
        assert get(site, "/static/css/new.css").text == "/* As written */"
        assert not list(tmp_path.iterdir())

        site.kill()
        wait_until(lambda: not site.is_listening(), "the serving process to end")


def test_serve_has_no_live_reload_even_when_asked():
    with Server(LIVE_RELOAD=1) as site:
        expect_no_live_reload(site)


def expect_no_live_reload(site):
    assert "live-reload" not in get(site, "/").raise_for_status().text
    assert get(site, "/static/live-reload.js").status_code == 404
    address = f"ws://127.0.0.1:{site.port}/ws/live-reload"
    with connect(address, proxy=None) as line, pytest.raises(ConnectionClosed):
        line.recv(timeout=60)


def get(site, path):
    return httpx.get(site.url + path, trust_env=False, timeout=60)
