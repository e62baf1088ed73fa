"""A finished match's replay, and an account's API tokens."""

from tests.support.client import play_round, seated_table, start


def viewer(walk):
    table = walk.keep(seated_table(walk.server, 2, rules={"target": 0, "hand_size": 2}))
    walk.page.goto(f"/r/{table[0].code}?watch=1")
    walk.see(".room", "")
    play_round(start(table))
    address = f"/matches/{table[0].state['match']}/replay"

    walk.page.goto(f"{address}?view=0")
    yield walk.see("[data-hand]", "replay from a seat")
    walk.page.goto(f"{address}?view=all&at={table[0].version}")
    yield walk.see(".open-hands", "replay's end, with all hands")
    walk.tap(".bar [data-opens='invite']")
    walk.tap("dialog .primary")
    yield walk.see("dialog .invite-link", "replay's link")
    walk.close()
    yield from walk.dialog("menu")

    others = start(walk.keep(seated_table(walk.server, 2)))
    with walk.refused():
        yield walk.go(f"/matches/{others[0].state['match']}/replay", "private replay")


def tokens(walk):
    walk.page.goto("/accounts/tokens/")
    yield walk.submit("new API token", name="Pixel")
