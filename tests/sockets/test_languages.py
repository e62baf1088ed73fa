"""Two people at one table each read their own language."""

import re

from tests.support.client import Guest, join_tv, seated_table, start

CHINESE = {"Accept-Language": "zh-CN"}


def is_chinese(text):
    return bool(re.search("[\u4e00-\u9fff]", text))


def sentences(socket):
    """One of each kind that the server words."""
    rule = socket.room["rule_list"][0]
    asked = socket.ask("move", version=0, move="catch 9"), socket.ask("chat", text="")
    told = [socket.room["preset"], rule["label"], rule["help"], *socket.until(socket.notices)]
    return told + [answer["message"] for answer in asked]


def test_each_socket_gets_labels_notices_and_refusals_in_its_own_language(server):
    (ada,) = seated_table(server, people=1)
    tv = join_tv(server, ada.code, CHINESE)
    assert (is_chinese(tv.room["cannot_start"]), is_chinese(ada.room["cannot_start"])) == (
        True,
        False,
    )
    bo = Guest(server, "Bo").join(ada.code, headers={"Cookie": "django_language=zh-hans"})
    cy = Guest(server, "Cy").join(ada.code, headers=CHINESE | {"Cookie": "django_language=en"})
    start([ada, bo, cy])
    ada.do("hand_over", player=bo.guest.id)
    for socket, reads_chinese in ((ada, False), (bo, True), (cy, False), (tv, True)):
        assert set(map(is_chinese, sentences(socket))) == {reads_chinese}
