import json
import logging
import os
import re
import sys

import httpx
import pytest

from game import log_context
from game.engines.catalog import GAMES
from tests.support import wait_until
from tests.support.client import play_round, seated_table, start
from tests.support.server import Server
from unoproject.logs import config, spool
from unoproject.logs.formats import Json, Readable
from unoproject.logs.redaction import without_secrets

SECRET = "s3cr3t_T0ken-x"
LEAKS = {
    "a seat's link": f"Internal Server Error: /r/ABCDEF/seat/{SECRET}",
    "a reset link": f"Forbidden (CSRF): /accounts/password/reset/MQ/{SECRET}/",
    "a confirmation link": f"<WebRequest uri=/accounts/email/confirm/{SECRET}/ clientproto=x>",
    "a shared rule set": f"path=b'/rule-sets/{SECRET}/edit'",
    "a query string": f"GET /matches/7/replay?seat=1&key={SECRET} failed",
    "a bearer header": f"Authorization: Bearer {SECRET}",
    "a subprotocol": f"['game-night', 'bearer.{SECRET}']",
    "a database's password": f"can't reach postgres://ada:{SECRET}@db/games",
    "a password with no user": f"redis://:{SECRET}@cache:6379",
}


@pytest.mark.parametrize("message", LEAKS.values(), ids=LEAKS)
def test_a_secret_is_taken_out_of_a_message(message):
    assert SECRET not in without_secrets(message)
    assert "[hidden]" in without_secrets(message)


def test_an_ordinary_message_is_left_alone():
    message = "Why? http://localhost:8000/r/ABCDEF isn't answering"
    assert without_secrets(message) == message


def line_of(formatter, message, *args, **extra):
    record = logging.getLogger("game").makeRecord(
        "game", logging.ERROR, "", 0, message, args, sys.exc_info(), extra=extra
    )
    return formatter().format(record)


@pytest.mark.parametrize("formatter", [Json, Readable])
def test_a_fault_is_logged_with_its_place_and_without_cards(formatter):
    hand, row = "R5 G7 W4", "DETAIL: Failing row contains (B2 Y9)"
    try:
        try:
            GAMES["uno"].from_setup({}, {"hands": [f"{hand} Q1", ""], "draw": ""})
        except Exception as in_an_engine:
            in_an_engine.args = (hand,)
            raise RuntimeError(f"It can't be stored\n{row}") from in_an_engine
    except RuntimeError as error:
        line = line_of(formatter, "Failed: %s", error, request=f"GET /?key={SECRET}", room_id=7)
    assert "RuntimeError: It can't be stored" in line
    assert line.count("Traceback") == 2
    assert "from_setup" in line
    assert not re.search(f"G7|B2|{SECRET}", line)


def test_what_someone_typed_stays_on_its_line():
    typed = 'a\nERROR "b"\x1b[2J\ud800'
    assert json.loads(line_of(Json, "Saw %s", typed))["message"] == f"Saw {typed}"
    assert line_of(Readable, "Saw %s", typed).endswith(r'ERROR Saw a\nERROR "b"\x1b[2J\ud800')


async def test_a_readable_line_ends_with_its_facts():
    log_context.begin(request_id="abc", room="ABCDEF", player=None)
    line = line_of(Readable, "Oops", status=500)
    assert re.fullmatch(r"\d\d:\d\d:\d\d ERROR Oops request_id=abc room=ABCDEF status=500", line)


@pytest.mark.parametrize(
    ("on_terminal", "variables", "formatter", "level"),
    [
        (True, {}, "Readable", "WARNING"),
        (False, {}, "Json", "INFO"),
        (True, {"LOG_FORMAT": "JSON", "LOG_LEVEL": "debug"}, "Json", "DEBUG"),
    ],
)
def test_a_terminal_gets_text_and_only_what_is_wrong(
    monkeypatch, on_terminal, variables, formatter, level
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    for name in ("LOG_FORMAT", "LOG_LEVEL"):
        monkeypatch.setenv(name, variables.get(name, ""))
    chosen = config.from_environment()
    assert chosen["formatters"]["line"]["()"].endswith(formatter)
    assert (chosen["loggers"]["game"]["level"], chosen["root"]["level"]) == (level, "WARNING")


@pytest.mark.parametrize("blocks", [True, False])
def test_a_log_that_nobody_reads_holds_nothing_up_and_owns_up_to_what_it_dropped(blocks):
    reading, writing = os.pipe()
    os.set_blocking(writing, blocks)
    handler, count = spool.Spool(writing), 2 * spool.MOST_WAITING
    for _line in range(count):
        handler.handle(logging.makeLogRecord({"msg": "x" * 100}))
    with os.fdopen(reading) as log:
        kept = [log.readline() for _line in range(spool.MOST_WAITING)]
        handler.handle(logging.makeLogRecord({"msg": "Again"}))
        while (line := log.readline()) != "Again\n":
            kept.append(line)
    os.close(writing)
    notes = [line for line in kept if "dropped" in line]
    assert len(kept) - len(notes) + sum(int(note.split()[0]) for note in notes) == count


def test_a_whole_round_is_logged_with_ids_and_no_token_hand_or_name():
    with Server(LOG_LEVEL="debug", TRUSTED_PROXIES="127.0.0.1") as site:
        ada, bo = start(seated_table(site, rules={"target": 0, "hand_size": 3}))
        seat_pass = ada.do("seat_pass", seat=0)["token"]
        proxy = {"X-Request-ID": "from-the-proxy", "X-Forwarded-For": "192.0.2.9"}
        link = f"{site.url}/r/{ada.code.lower()}/seat/{seat_pass}?next={SECRET}"
        page = httpx.get(link, headers=proxy, trust_env=False)
        httpx.post(link, trust_env=False)  # Django logs a failed CSRF check with its path.
        bo.do("chat", text=SECRET)
        play_round([ada, bo])
        bo.close()
        (closed,) = wait_until(lambda: site.logged(message="A socket closed"))
        site.stop()
        ada.close()

        assert page.headers["X-Request-ID"] == "from-the-proxy"
        (asked,) = site.logged(request_id="from-the-proxy", client="192.0.2.9", status=200)
        assert (asked["route"], asked["room"]) == ("/r/<code>/seat/<token>", ada.code)
        assert site.logged(logger="django.security.csrf", room=ada.code)
        entered, _closed = site.logged(request_id=closed["request_id"])
        assert (entered["room"], entered["player"]) == (ada.code, bo.guest.id)
        assert site.logged(player=ada.guest.id, close_code=4503)
        token = ada.guest.headers["Authorization"].split()[1]
        said = " ".join(str(value) for line in site.logged() for value in line.values())
        assert not re.search(rf"{token}|{seat_pass}|{SECRET}|\bAda\b|\b[RYGB][0-9SRD]\b", said)


def test_only_a_trusted_proxy_chooses_a_requests_id(server):
    answer = httpx.get(server.url, headers={"X-Request-ID": "made-up-by-me"}, trust_env=False)
    request_id = answer.headers["X-Request-ID"]
    assert re.fullmatch("[0-9a-f]{16}", request_id)
    wait_until(lambda: server.logged(request_id=request_id, route="/", status=200))
