"""Reporting a chat line over the socket."""

from contextlib import closing

import pytest

from tests.support.client import Guest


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
