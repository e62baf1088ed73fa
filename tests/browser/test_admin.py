"""An admin's evening: a report, a look at the table, a ban, and a room to end."""

import re

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.axe import violations
from tests.browser.chromium import SMALL_PHONE
from tests.support.client import Guest
from tests.support.positions import query

PASSWORD = "a lantern at dusk"


def log_in_an_admin(visit, server):
    admin = visit("Root")
    page, username = admin.page, f"root{server.port}"
    page.goto("/accounts/signup/")
    for name, value in {"username": username, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name='{name}']").fill(value)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    promote = "UPDATE lobby_player SET is_staff = TRUE, is_superuser = TRUE WHERE username = %s"
    query(server, promote, username)
    return admin


def test_an_admin_handles_a_report_reads_the_match_bans_and_ends_the_room(visit, deal, server):
    ada, table = deal("R7 R2 B3", "R6 G1 G2", size=SMALL_PHONE)
    (bo,) = table.sockets
    uno.play(ada, "R7")
    bo.do("chat", text="You <b>stink</b>")
    ada.say("Charming")
    ada.tap("Report a message")
    expect(ada.button("Report")).to_have_count(1)
    assert violations(ada.page) == []
    ada.tap("Report")
    expect(ada.chat_lines.first).to_contain_text("Reported")

    admin = log_in_an_admin(visit, server)
    page = admin.page
    page.goto("/admin/")
    expect(page.locator("#site-name")).to_have_text("Game Night")
    page.get_by_role("link", name=re.compile("Chat reports waiting")).click()
    admin.link("You <b>stink</b>").click()
    report = page.url
    expect(page.locator(".talk li").last).to_contain_text("Charming")
    admin.tap("Remove the line")
    expect(ada.chat_lines).to_have_text([re.compile("Charming"), "An admin removed a message."])
    wen = Guest(server, "Wen").join(table.code, "?watch=1")
    table.sockets.append(wen)
    wen.do("ping")
    assert [line["text"] for line in wen.of_type("chat")] == ["Charming"]

    page.goto("/admin/")
    page.get_by_label("Find by code, id or player").fill(table.code.lower())
    admin.tap("Find a room")
    admin.link(table.code).click()
    room = page.url
    expect(page.locator("#moves")).to_contain_text("Ada played Red 7.")
    expect(page.locator(".chip")).to_have_text(["Red 7"])
    admin.link("Show the hands").click()
    admin.tap("Show the hands")
    expect(page.locator(".places li").first.locator(".chip")).to_have_text(["Blue 3", "Red 2"])

    page.goto(report)
    admin.link("Ban the author").click()
    page.get_by_label("Reason").fill("Insults")
    admin.tap("Ban")
    assert bo.close_code() == 4401

    page.goto(room)
    admin.link("End room").click()
    admin.tap("End room")
    ada.expect_shut_out("This room has closed")
    admin.link("Open the replay").click()
    expect(page.get_by_role("slider", name="Position in the match")).to_be_visible()
