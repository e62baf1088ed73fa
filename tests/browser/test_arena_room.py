"""What an arena shares with the card rooms: chat, watchers, and the host's tools."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.arena import Fighter
from tests.support.client import Guest


def test_a_host_chats_moderates_and_changes_class_rules_and_game(visit, server):
    ada = Fighter.of(visit("Ada"))
    ada.page.goto("/games/arena/new?min_players=3")
    ada.give_name()
    ada.tap("Create room")
    ada.send_form()

    with closing(Guest(server, "Bo").join(ada.code)) as bo:
        bo.do("chat", text="<b>hi</b>")
        expect(ada.page.locator(".feed li").last).to_have_text("Bo <b>hi</b>")
        expect(ada.button("Chat, 1 new message")).to_be_visible()

        ada.tap("Menu")
        ada.tap(ada.dialog.get_by_text("Change class"))
        ada.dialog.get_by_role("radio", name="Demon").check()
        ada.tap("Change class")
        expect(ada.page.get_by_role("meter", name="Frenzy Slam")).to_be_visible()

        ada.manage("Bo", "Mute")
        bo.until(lambda: bo.room["you"]["muted"])
        ada.manage("Bo", "Remove")
        ada.tap("Remove")
        expect(ada.leaders).to_have_text(["Ada"])
        ada.close_dialog()

    ada.open_menu("Game and rules")
    ada.fill_settings(min_players=5)
    ada.tap("Save")
    expect(ada.page.locator(".banner")).to_contain_text("Waiting for 4 more players")

    ada.open_menu("Game and rules")
    ada.tap("UNO")
    expect(ada.page.locator(".room.waiting")).to_be_visible()


def test_a_watcher_follows_players_queues_and_is_told_of_removal(visit, server):
    bo = Guest(server, "Bo")
    code = bo.create_room("arena", rules={"min_players": 2, "max_players": 2})
    with closing(bo.join(code)) as host, closing(Guest(server, "Cy").join(code)) as cy:
        ada = Fighter.of(visit("Ada")).enter(f"/r/{code}", watch=True)
        followed = ada.page.locator("[data-followed]")
        expect(followed).to_have_text("Bo")
        ada.tap("Follow the previous player")
        expect(followed).to_have_text("Cy")

        ada.tap("Join the queue")
        ada.dialog.get_by_role("radio", name="Archer").check()
        ada.tap(ada.dialog.get_by_role("button", name="Join the queue"))
        expect(ada.page.locator(".watcher-bar")).to_contain_text("You are first in the queue.")
        cy.send("leave")
        expect(ada.page.locator(".leaderboard .yours")).to_contain_text("Ada")
        expect(ada.page.locator("[data-cooldown='skill']")).to_have_text("Piercing Shot")

        host.until(lambda: "Ada" in host.names)
        host.do("remove", player=host.room["seats"][host.names.index("Ada")]["id"])
        ada.expect_shut_out("You were removed")


def test_the_menu_keeps_the_sound_and_shadows_and_leaving_frees_the_seat(visit, server):
    bo = Guest(server, "Bo")
    with closing(bo.join(bo.create_room("arena", rules={"min_players": 3}))) as host:
        ada = Fighter.of(visit("Ada")).enter(f"/r/{host.code}")
        sound, shadows = (ada.dialog.get_by_role("switch", name=it) for it in ("Sound", "Shadows"))
        volume = ada.dialog.get_by_role("slider", name="Volume")
        ada.tap("Menu")
        volume.fill("0.8")
        ada.tap(sound)
        ada.tap(shadows)

        ada.page.reload()
        ada.tap("Menu")
        expect(volume).to_have_value("0.8")
        expect(sound).not_to_be_checked()
        expect(shadows).not_to_be_checked()

        host.until(lambda: "Ada" in host.names)
        ada.tap("Leave")
        expect(ada.page).to_have_url("/")
        host.until(lambda: "Ada" not in host.names)
