"""Chat, reactions and avatars."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.line import Line
from tests.browser.looking import stop_timers
from tests.support.client import Guest

# Answers no request, so that the test can do that when it likes.
NO_ANSWER = {"id": "nobody's", "type": "ack"}


def refuse_chat(line):
    refusal = {"type": "error", "code": "rate_limited", "message": "Too fast."}
    for request in line.sent:
        if request["type"] == "chat":
            line.sockets[-1].send(json.dumps({"id": request["id"], **refusal}))


def test_a_draft_outlasts_an_input_method_refusals_and_a_change_of_language(visit, seat_table):
    ada = visit("Ada")
    line = Line(ada.page)
    (bo,) = seat_table(ada).sockets
    stop_timers(ada)
    field = ada.page.locator(".chat input")
    line.answer_for_server = lambda sent: sent["type"] == "chat" and NO_ANSWER
    for text in ("one", "two", "two"):
        field.fill(text)
        field.press("Enter")
    input_method = ada.page.context.new_cdp_session(ada.page)
    input_method.send(
        "Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2}
    )
    bo.do("chat", text="A line that redraws the page")
    expect(ada.chat_lines).to_have_count(1)
    refuse_chat(line)
    expect(ada.page.locator(".room-notice")).to_have_text("Too fast.")
    expect(field).to_have_value("ni")

    ada.page.keyboard.press("Enter")
    input_method.send("Input.insertText", {"text": "你"})
    expect(field).to_have_value("one two two 你")
    assert [sent["text"] for sent in line.sent if sent["type"] == "chat"] == ["one", "two", "two"]

    ada.open_menu("中文")
    expect(ada.page.locator("html")).to_have_attribute("lang", "zh-hans")
    expect(field).to_have_value("one two two 你")
    expect(ada.page.locator(".seat.yours .seat-name")).to_have_text("Ada")


def test_avatars_and_reactions_show_at_their_owners_places(visit, seat_table, server):
    ada = visit("Ada", SMALL_PHONE)
    table = seat_table(ada)
    (bo,) = table.sockets
    ada.tap(ada.seat(0).get_by_role("button", name="Change avatar"))
    ada.tap("Owl")
    expect(ada.seat(0).locator(".face")).to_have_attribute("data-avatar", "owl")
    ada.open_menu("Change avatar")
    expect(ada.button("Owl")).to_have_attribute("aria-pressed", "true")
    ada.tap("Dragon")
    expect(ada.seat(0).locator(".face")).to_have_attribute("data-avatar", "dragon")
    bo.until(lambda: bo.room["seats"][0]["avatar"] == "dragon")

    table.start()
    stop_timers(ada)
    ada.tap("Reactions")
    tray = ada.page.locator(".reaction-tray").bounding_box()
    assert tray["y"] + tray["height"] <= ada.page.locator(".table").bounding_box()["y"]
    ada.tap("Applause")
    expect(ada.page.locator(".status [data-reaction='clap']")).to_be_visible()
    expect(ada.button("Reactions")).to_have_attribute("aria-expanded", "false")
    bo.do("react", reaction="wow")
    expect(ada.seat(1).locator("[data-reaction='wow']")).to_be_visible()

    wen = Guest(server, "Wen").join(table.code, "?watch=1")
    table.sockets.append(wen)
    expect(ada.page.get_by_role("img", name="Watching: Wen")).to_be_visible()
    wen.do("react", reaction="laugh")
    laugh = ada.page.locator(".gallery-bubble:has([data-reaction='laugh'])")
    expect(laugh).to_have_text("Wen")

    ada.say("Hello")
    expect(ada.chat_lines.last.locator(".face")).to_have_attribute("data-avatar", "dragon")
