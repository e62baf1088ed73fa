"""`unoproject loadtest`, as a person or a script meets it."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from django.core.management import CommandError, call_command

from tests.loadtest.runs import stand_in
from tests.support import free_port
from tests.support.server import COMMAND, Server, run_command, site_environment

pytestmark = pytest.mark.one_backend

NO_ROOMS = 200, {}, '{"rooms": [], "next": null}'


@pytest.fixture(scope="module")
def plain():
    with Server() as server:
        yield server


def arguments(url, *more):
    return ["loadtest", url, "--game", "uno", "--rooms", "1", "--seconds", "1", *more]


def refusal(url, *more):
    with pytest.raises(CommandError) as refused:
        call_command(*arguments(url, *more))
    assert "\n" not in str(refused.value)
    return str(refused.value)


def test_a_run_on_default_limits_is_clean_and_needs_no_settings_or_proxy(plain, tmp_path):
    with stand_in((502, {}, "")) as proxy:
        proxies = dict.fromkeys(["http_proxy", "https_proxy", "ws_proxy"], proxy.url)
        ended = run_command(
            *arguments(plain.url, "--rooms", "2"),
            DATA_DIR=tmp_path / "data",
            DATABASE_URL="nonsense",
            no_proxy="",
            NO_PROXY="",
            **proxies,
        )
    assert (ended.returncode, ended.stderr, proxy.asked) == (0, "", [])
    assert not (tmp_path / "data").exists()
    figures = json.loads(ended.stdout.splitlines()[-1])
    clean = {"game": "uno", "rooms": 2, "players": 4, "errors": 0, "errors_by_kind": {}}
    assert (clean | {"reconnects": 0, "lost_moves": 0}).items() <= figures.items()
    assert figures["moves_per_second"] == pytest.approx(figures["moves"] / figures["seconds"], 0.05)
    assert figures["p50_ms"] <= figures["p99_ms"] <= figures["max_ms"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_prints_the_figures_so_far(plain):
    screen, terminal = os.openpty()
    with ExitStack() as cleanup:
        cleanup.callback(os.close, screen)
        process = subprocess.Popen(
            [*COMMAND, *arguments(plain.url, "--seconds", "60")],
            env=site_environment(TERM="xterm", COLUMNS=100),
            stdout=subprocess.PIPE,
            stderr=terminal,
            # A shell's background job, as these tests may be, inherits a deaf ear for Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
        )
        cleanup.enter_context(process)
        cleanup.callback(process.kill)
        os.close(terminal)
        shown = b""
        while b"p99" not in shown:
            shown += os.read(screen, 4096) or pytest.fail(shown.decode())
        process.send_signal(signal.SIGINT)
        figures = json.loads(process.communicate(timeout=60)[0].splitlines()[-1])
    assert process.returncode == 130
    assert figures["moves"] > 0
    assert figures["errors"] == 0


BAD_ARGUMENTS = {
    "an unknown game": (["--game", "chess"], "The games are uno, skipbo, arena."),
    "no rooms": (["--rooms", "0"], "--rooms must be 1 or more."),
    "no time": (["--seconds", "0"], "--seconds must be more than 0."),
    "a time that is no number": (["--seconds", "nan"], "--seconds must be more than 0."),
    "a negative pause": (["--pause=-1"], "--pause must be 0 or more."),
    "too many players": (["--players", "11"], "--players must be 2 to 10 for UNO."),
    "a rule with no value": (["--rule", "target"], "--rule takes KEY=VALUE"),
    "an unknown rule": (["--rule", "castling=true"], "There is no option"),
}


@pytest.mark.parametrize(("more", "words"), BAD_ARGUMENTS.values(), ids=BAD_ARGUMENTS)
def test_bad_arguments_are_refused_before_anything_is_sent(more, words):
    with stand_in(NO_ROOMS) as site:
        assert words in refusal(site.url, *more)
    assert site.asked == []


def test_a_server_that_is_not_there_is_named():
    url = f"http://127.0.0.1:{free_port()}"
    assert refusal(url).startswith(f"Can't reach {url}: ")


STRANGERS = {
    "a page": ((200, {}, "<h1>Hello</h1>"), "is not Game Night"),
    "another API": ((200, {}, '{"rooms": 3}'), "is not Game Night"),
    "no such route": ((404, {}, ""), "is not Game Night"),
    "a proxy with nothing behind it": ((502, {}, ""), "is not working"),
    "a redirect": ((301, {"Location": "/elsewhere"}, ""), "redirects to /elsewhere"),
}


@pytest.mark.parametrize(("answer", "words"), STRANGERS.values(), ids=STRANGERS)
def test_nothing_is_posted_to_another_kind_of_site(answer, words):
    with stand_in(answer) as site:
        assert words in refusal(site.url)
    assert site.asked == ["GET /api/v1/rooms"]


def test_a_short_rate_limit_is_waited_out_and_a_long_one_names_the_setting():
    short, long = ((429, {"Retry-After": seconds}, "{}") for seconds in ("1", "60"))
    with stand_in(NO_ROOMS, short, long) as site:
        assert "RATE_LIMITS=off" in refusal(site.url)
    assert site.asked.count("POST /api/v1/guests") == 2


def test_a_limit_on_connections_names_the_setting():
    with Server(RATE_LIMIT_CAPACITY=1) as server:
        assert refusal(server.url).endswith("RATE_LIMITS=off to lift its rate limits.")
