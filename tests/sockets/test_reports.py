"""Reporting a chat line, and an admin's ending of a room, as sockets meet them."""

from contextlib import closing

import pytest

from tests.support.client import Guest
from tests.support.server import run_command


@pytest.mark.parametrize("game", ["uno", "arena"])
def test_a_line_names_its_speaker_and_is_reported_once(server, game):
    ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
    code = ada.create_room(game)
    with closing(ada.join(code)) as reader, closing(bo.join(code)) as speaker:
        speaker.do("chat", text="Rude")
        reader.until(lambda: reader.of_type("chat"))
        (said,) = reader.of_type("chat")
        assert said["player"] == speaker.room["you"]["id"]
        assert reader.ask("report", line=2**63)["code"] == "bad_message"
        reader.do("report", line=said["line"])
        assert "already" in reader.refusal("report", line=said["line"])


def test_live_rooms_of_any_kind_close_when_another_process_ends_them(server):
    ada = Guest(server, "Ada")
    codes = [ada.create_room(game) for game in ("skipbo", "arena")]
    with closing(ada.join(codes[0])) as cards, closing(ada.join(codes[1])) as arena:
        cards.do("add_bot")
        cards.do("start")
        script = (
            "from game.services.oversight import end_room\n"
            f"for room in Room.objects.filter(code__in={codes}): end_room(room.pk)"
        )
        ended = run_command("shell", "-c", script, **server.env | {"DATA_DIR": server.data_dir})
        assert ended.returncode == 0, ended.stderr
        assert [cards.close_code(), arena.close_code()] == [4404, 4404]
