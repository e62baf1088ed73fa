import json

import pytest

from tests.support.client import seated_table

UNREADABLE = {
    "empty": ("", None),
    "not JSON": ("{oops", None),
    "binary": (b'{"type": "sync", "id": "a"}', None),
    "a list": ("[1]", None),
    "deep nesting": ("[" * 9000, None),
    "a deep field": ('{"deep": %s, "id": "a[\\""}' % ("[" * 4000 + "]" * 4000), 'a["'),
    "no id": ('{"type": "sync"}', None),
    "a number for an id": ('{"type": "sync", "id": 7}', None),
    "no type": ('{"id": "a"}', "a"),
    "an unknown type": ('{"type": "websocket.close", "id": "a"}', "a"),
    "a missing field": ('{"type": "move", "id": "a"}', "a"),
    "a wrong field": ('{"type": "move", "id": "a", "version": "1", "move": "draw"}', "a"),
    "NaN": ('{"type": "move", "id": "a", "version": NaN, "move": "draw"}', "a"),
    "a huge number": ('{"type": "remove_bot", "id": "a", "seat": %s}' % ("9" * 5000), "a"),
    "a long id": (json.dumps({"type": "sync", "id": "x" * 65}), "x" * 65),
    "a lone surrogate in text": (r'{"type": "chat", "id": "a", "text": "\ud800"}', "a"),
    "a lone surrogate for an id": (r'{"type": "sync", "id": "\ud800"}', "\ud800"),
    "an unknown bot": ('{"type": "add_bot", "id": "a", "level": "wizard"}', "a"),
    "empty chat": ('{"type": "chat", "id": "a", "text": " "}', "a"),
}


@pytest.mark.parametrize(("frame", "answered_as"), UNREADABLE.values(), ids=UNREADABLE)
def test_a_bad_frame_is_answered_once_and_the_socket_lives_on(server, frame, answered_as):
    (ada,) = seated_table(server, people=1)
    ada.connection.send(frame)
    answer = ada.next_answer()
    assert (answer["code"], answer["id"]) == ("bad_message", answered_as)
    assert answer["message"]
    ada.do("ping")


def test_sync_sends_the_room_again(server):
    (ada,) = seated_table(server, people=1)
    ada.do("sync")
    assert [frame["type"] for frame in ada.frames] == ["room", "room", "ack"]


def test_a_frame_over_16_kb_closes_the_socket(server):
    (ada,) = seated_table(server, people=1)
    ada.send("chat", text="x" * 17_000)
    ada.close_code()
    assert not ada.of_type("error")
