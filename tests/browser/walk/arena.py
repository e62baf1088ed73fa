"""The arena's screens: its pages, the join form, the HUD, and each overlay and dialog."""

from tests.browser.arena import Fighter
from tests.browser.arena_stage import Staged
from tests.support.client import Guest


def pages(walk):
    ada = Fighter.of(walk.ada)
    yield walk.go("/games/arena/rules", "how to play")
    ada.come_to("/arena/")
    ada.wait_for(".join")
    yield "Play now"
    walk.page.locator("#join-name").fill(" ")
    walk.tap("[data-does='enter']")
    yield walk.see(".join [role='alert']", "join form with errors")
    yield walk.go("/games/arena/new?min_players=3", "new room")
    with walk.page.expect_navigation():
        walk.tap("main .form-foot [type='submit']")
    ada.send_form()


def lobby(walk):
    (bo,) = walk.keep([Guest(walk.server, "Bo").join(walk.ada.code)])
    bo.do("chat", text="🙂")
    walk.see(".unread", "chat")
    yield walk.see("[data-banner='lobby']", "lobby")
    for name, loaded in {"settings": "form", "invite": "img"}.items():
        yield from walk.dialog(name, loaded)
    for name in ("menu", "help", "hero", "rules", "people", "chat"):
        yield from walk.dialog(name)


def armed(walk, button, name):
    """An overlay as it is once its button has waited."""
    walk.page.locator(f"[data-does='{button}']").evaluate("(it) => { it.disabled = false; }")
    return name


def match(walk):
    staged = Staged(walk.line, rivals=7, duration_seconds=90)
    staged.you.effects = dict.fromkeys(staged.you.effects, 90)
    staged.you.skill_cooldown = 30
    yield walk.see(".effects [data-effect='speed']", "HUD")
    staged.wound(0, by=staged.rivals[0])
    yield armed(walk, "respawn", "death")
    staged.end(*staged.rivals[:2])
    yield armed(walk, "next", "game over")
    walk.line.snapshot_for = lambda frame: frame
    walk.line.refuse_with = 4503
    walk.line.cut()
    yield walk.see("[data-banner='dropped']", "connection lost")
    walk.line.refuse_with = None
    walk.page.goto(f"/r/{walk.ada.code}?watch=1")
    yield walk.see(".watcher-bar", "watcher")


LEGS = [pages, lobby, match]
