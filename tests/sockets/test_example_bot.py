"""The example bot, as a process of its own, and the personal token that it can play with."""

import re
import subprocess
import sys
import uuid
from contextlib import ExitStack

import pytest

from scripts.example_bot import choose
from tests.support import ROOT
from tests.support.client import PATIENCE, Guest, Socket, play_match
from tests.support.cookies import Browser
from tests.support.server import site_environment

BOT = ROOT / "scripts/example_bot.py"
PASSWORD = "a lantern at dusk"
TOKENS = "/accounts/tokens/"
RULES = {"uno": {"target": 60, "hand_size": 2}, "skipbo": {"stock_size": 5}}
# Another player can always get in ahead of a move, a call or a `next`.
TOO_LATE = re.compile("moved on|Call UNO as|already called|round is over")


@pytest.fixture
def account(server):
    """A logged-in browser, and the secret of the token that it has made."""
    browser, username = Browser(server), f"ada{uuid.uuid4().hex[:8]}"
    browser.submit("/accounts/signup/", username=username, password1=PASSWORD, password2=PASSWORD)
    form = {"name": "Robo", "csrfmiddlewaretoken": browser.http.cookies["csrftoken"]}
    page = browser.http.post(TOKENS, data=form)
    yield browser, username, re.search(r'<textarea id="secret".*?>(.*?)<', page.text)[1]
    browser.http.close()


@pytest.fixture
def run_bot(server):
    def run(*arguments):
        process = subprocess.Popen(
            [sys.executable, BOT, server.url, *arguments],
            env=site_environment(no_proxy="127.0.0.1"),
            stdout=subprocess.PIPE,
            text=True,
        )
        running.enter_context(process)
        running.callback(process.kill)
        return process

    with ExitStack() as running:
        yield run


@pytest.mark.parametrize("game", RULES)
def test_two_example_bots_play_a_whole_match(server, account, run_bot, game):
    _browser, username, token = account
    host = Guest(server)
    code = host.create_room(game, rules=RULES[game])
    table = host.join(code)
    bots = [run_bot(code), run_bot(code.lower(), f"--token={token}")]
    table.until(lambda: len(table.names) == 3)
    assert sorted(table.names) == ["Ada", "Robo", username]
    table.do("start")
    table.reach(0)
    play_match([table], choose)

    winners = " and ".join(table.names[seat] for seat in table.view["winners"])
    for bot in bots:
        said, _errors = bot.communicate(timeout=PATIENCE)
        assert (bot.returncode, said.splitlines()[-1]) == (0, f"Won by {winners}")
        assert [line for line in said.splitlines()[:-1] if not TOO_LATE.search(line)] == []


def test_the_example_is_short_and_the_docs_show_it_as_it_is():
    source = BOT.read_text()
    assert len(source.splitlines()) < 60
    shown = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/writing-a-bot.md").read_text(), re.DOTALL
    )
    assert shown
    assert all(part in source for part in shown)


def test_revoking_a_token_closes_its_socket_and_not_the_browsers(server, account):
    browser, _username, token = account
    code = Guest(server).create_room()
    address = f"ws://127.0.0.1:{server.port}/ws/v1/rooms/{code}"
    program, page = Socket(address, {"Authorization": f"Bearer {token}"}), browser.join(code)
    program.until(lambda: program.room)
    listed = browser.http.get(TOKENS).text
    assert "Last used" in listed
    browser.submit(TOKENS, revoke=re.search(r'name="revoke" value="(\d+)"', listed)[1])
    assert program.close_code() == 4401
    page.do("ping")
