"""Playing on one device, with eight people at Skip-Bo."""

from playwright.sync_api import expect

from tests.browser import skipbo
from tests.browser.walk.skipbo import POSITION, SEATS
from tests.support.positions import arrange


def on_one_device(walk):
    walk.page.goto("/local/skipbo?preset=recommended&partners=true")
    for seat in range(2, SEATS):
        walk.tap("[value='add-person']")
        walk.see(f"[name='name-{seat}']", "")
    yield "form"
    walk.tap(".form-foot .primary")
    walk.see("[data-curtain='show']", "")
    table = walk.page.url
    yield walk.go("/local", "games, with one to resume")

    arrange(
        walk.server,
        table.split("/")[-2],
        POSITION | {"stocks": ["3", *["7"] * 3, "", *["8"] * 3], "turn": 0},
    )
    walk.page.goto(table)
    yield walk.see("[data-curtain='show']", "curtain")
    expect(walk.page.locator("[data-curtain='show']")).to_be_enabled()
    walk.tap("[data-curtain='show']")
    yield walk.see(".room:not(.settling) [data-hand]", "table")
    for name in ("menu", "end"):
        yield from walk.dialog(name)
    skipbo.move(walk.ada, "play s0 b0")
    yield walk.see("[data-round-end]", "round end")
    with walk.refused():
        yield walk.go("/local/AAAAAA/play", "no such game")


LEGS = [on_one_device]
