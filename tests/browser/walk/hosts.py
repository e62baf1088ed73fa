"""Rule sets and quick play."""

from tests.support.positions import moment, query


def unlist_rooms(server):
    """Or quick play would lead to a room that another test has left open."""
    query(server, "UPDATE game_room SET public = false WHERE game = 'uno' AND status = 'waiting'")


def wait_out_the_offer(server, code, but=0):
    """Make it that bots are offered in `but` seconds."""
    sql = "UPDATE game_seat SET quick_since = %s WHERE room_id IN"
    sql += " (SELECT id FROM game_room WHERE code = %s)"
    query(server, sql, moment(server, seconds=15 - but), code)
    query(server, "UPDATE game_room SET revision = revision + 1 WHERE code = %s", code)


def rule_sets(walk):
    walk.page.goto("/games/uno/new?jump_in=true&stacking=up")
    walk.ada.fill_settings(**{"set-name": "周五"})
    walk.tap("[name='set-save']")
    yield walk.see(".set-saved", "rule set saved")
    address = walk.page.locator(".set-saved a").get_attribute("href")
    yield walk.go(address, "rule set")
    yield walk.go("/rule-sets", "rule sets")
    yield walk.go(f"{address}/edit", "edit rule set")
    yield walk.go(f"{address}/delete", "delete rule set")


def quick_play(walk):
    unlist_rooms(walk.server)
    walk.page.goto("/")
    walk.tap("[formaction='/games/uno/quick']")
    walk.see(".bot-offer", "")
    wait_out_the_offer(walk.server, walk.ada.code)
    walk.page.reload()
    yield walk.see("[data-does='start_with_bots']", "offer of bots")


LEGS = [rule_sets, quick_play]
