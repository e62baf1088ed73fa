"""A strong bot in a real room."""

from tests.support.client import play_round, seated_table, start
from tests.support.positions import made_after, set_position
from tests.support.server import Server


def test_it_remembers_after_a_crash_which_color_you_lacked_and_goes_on_to_win(new_storage):
    with Server(new_storage()) as server:
        (ada,) = seated_table(server, 1, rules={"target": 0})
        ada.do("add_bot", level="strong")
        start([ada])
        ada.do("pause")
        hands = ["G5 R2 R3 Y3", "G1 W W"]
        before = set_position([ada], hands=hands, draw="Y9 Y8 Y7 Y6", discard="R5")
        ada.do("resume")
        ada.move("play G5")
        ada.until(lambda: ada.view["top"] == "G1")
        ada.move("draw")
        server.kill()
        server.start()

        ada = ada.guest.join(ada.code)
        ada.until(lambda: ada.state)
        play_round([ada])
        by_bot = [move for move, source in made_after(ada, before) if source == "bot"]
        assert by_bot[:2] == ["play G1", "play W green uno"]
        assert ada.view["winners"] == [1]
