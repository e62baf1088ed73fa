"""What a room is like in any game. One game's legs bring Ada here."""

from playwright.sync_api import expect


def waiting(walk):
    """Ada is the host of a waiting room with other people in it."""
    code = walk.ada.code
    for name, loaded in {"settings": "form", "invite": "img"}.items():
        yield from walk.dialog(name, loaded)
    for name in ("rules", "avatar", "tv"):
        yield from walk.dialog(name)
    walk.open("people")
    walk.tap("dialog [aria-expanded='false'] >> nth=0")
    yield walk.see(".person-tools", "people")
    walk.tap(".person-tools button >> nth=-1")
    yield walk.see("[data-dialog='remove']", "remove")
    walk.close()
    walk.open("menu")
    walk.tap(".menu-device button >> nth=0")
    walk.see("[data-dialog='pass'] img", "pass")
    link = walk.page.locator("dialog img").get_attribute("src").removesuffix("/qr.svg")
    yield "pass"
    yield walk.go(link, "seat pass")
    yield walk.go(f"/r/{code}/settings", "settings page")
    yield walk.go(f"/r/{code}/another", "another player")
    yield walk.go("/", "home with a seat waiting")
    walk.page.goto(f"/r/{code}")


def in_a_match(walk):
    """Ada is the host, and it is her turn."""
    walk.tap("#react")
    yield walk.see(".reaction-tray", "reactions")
    walk.tap("#react")
    for name in ("menu", "scores", "log", "keys", "leave", "end"):
        yield from walk.dialog(name)
    if walk.page.locator("[data-opens='chat']").count():
        yield from walk.dialog("chat")
    else:
        walk.dialogs_seen.add("chat")  # A wide screen shows it beside the table.
    walk.open("menu")
    walk.tap("dialog [data-does='pause']")
    yield walk.see(".pause-panel", "paused")
    walk.tap("main [data-does='resume']")
    expect(walk.page.locator(".pause-panel")).to_be_hidden()
    walk.line.refuse_with = 4503
    walk.line.cut()
    yield walk.see(".status .reconnecting", "offline")
    walk.line.refuse_with = None
    walk.page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(walk.page.locator("[data-card].playable").first).to_be_visible()
