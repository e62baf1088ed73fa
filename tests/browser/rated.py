"""A rated match between the person on the page and a program."""

from tests.browser import uno
from tests.browser.tables import Table
from tests.support.positions import query

LAST_CARD = {"hands": ["R1", "G7 B9"], "discard": "R5", "draw": "Y1 Y2 Y3"}


def rated_table(person):
    """Both have accounts, without the time that it takes to hash two passwords."""
    table = Table(person, public="yes", target=0)
    seated = (
        "SELECT player_id FROM game_seat s JOIN game_room r ON r.id = s.room_id WHERE code = %s"
    )
    sign_up = f"UPDATE lobby_player SET is_guest = false WHERE id IN ({seated})"
    query(person.server, sign_up, table.code)
    person.tap(person.page.locator("[data-does='start']"))
    person.reach(0)
    table.arrange(**LAST_CARD)
    return table


def win(table):
    uno.play(table.host, "R1")
