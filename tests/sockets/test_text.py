"""Awkward text, all the way to the database and back to another player."""

import json

import httpx
import pytest

from tests.support.client import Guest, seated_table

TEXTS = {
    "NUL": ("a\0b", "ab"),
    "a lone surrogate": ("a\ud800b", "ab"),
    "markup": ("<b onclick=x>'&</b>", "<b onclick=x>'&</b>"),
    "a right-to-left override": ("a\u202eb\u2067c", "abc"),
    "right-to-left letters": ("שלום", "שלום"),
    "a format gap": ("%(name)s %s {0}", "%(name)s %s {0}"),
}
every_text = pytest.mark.parametrize(("typed", "shown"), TEXTS.values(), ids=TEXTS)


@every_text
def test_in_a_name(server, typed, shown):
    (ada,) = seated_table(server, people=1)
    body = json.dumps({"name": typed})
    made = httpx.post(f"{server.url}/api/v1/guests", content=body, trust_env=False).json()
    bearer = {"Authorization": f"Bearer {made['token']}"}
    Guest(server).join(ada.code, headers=bearer)
    ada.do("hand_over", player=made["player"]["id"])
    assert (ada.names, ada.notices()) == (["Ada", shown], [f"{shown} is now the host."])


@every_text
def test_in_chat(server, typed, shown):
    ada, bo = seated_table(server)
    answer = ada.ask("chat", text=typed)
    if "\ud800" in typed:
        assert (answer["code"], "lone surrogate" in answer["message"]) == ("bad_message", True)
        ada.do("chat", text=shown)
    assert bo.until(lambda: bo.of_type("chat"))[0]["text"] == shown
