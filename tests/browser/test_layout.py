"""What a player needs is on the screen, whatever its size."""

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.clock import stopped_clock
from tests.browser.person import IS_CUT
from tests.support.client import Guest

SIDEWAYS = (640, 360)

LEFT_EDGE_OF = """(element, text) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(text));
  const range = new Range();
  const at = walker.currentNode.data.indexOf(text);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + text.length);
  return range.getBoundingClientRect().left;
}"""
ANY_MEETS = """(elements, { x, y, width, height }) => elements.some((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left < x + width && right > x && top < y + height && bottom > y;
})"""
IS_ON_TOP = """(element) => {
  element.style.pointerEvents = "auto";
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}"""


def test_a_long_name_does_not_cut_off_the_prompt(visit, seat_table):
    ada = visit("Ada", SMALL_PHONE)
    table = seat_table(ada, 3, names=["Bo", "Bartholomew Longname"], jump_in=True)
    table.start()
    table.arrange(hands=["R1 B1", "R1 G1 G2", "G3 G4"], discard="R5", turn=1)
    table.move(1, "play R1")
    expect(ada.status).to_have_text("Bartholomew Longname's turn. You can jump in!")
    for size in (SMALL_PHONE, SIDEWAYS, DESKTOP):
        ada.resize(*size)
        assert not ada.status.evaluate(IS_CUT), f"at {size}"


def test_a_crowded_table_keeps_its_top_card_clear_and_every_card_within_reach(deal):
    ada, table = deal(*uno.CROWDED["hands"], size=SMALL_PHONE, draw="")
    ada.page.clock.install()
    with stopped_clock(ada.page):
        for socket in table.sockets:
            socket.do("chat", text="Somebody please find a +4 for her before she wins")
        bubbles = ada.page.locator(".seat .bubble")
        expect(bubbles).to_have_count(9)
        for covered in (uno.top_card(ada), ada.status):
            assert not bubbles.evaluate_all(ANY_MEETS, covered.bounding_box())

    ada.resize(820, 1100)
    card = ada.card("R0").bounding_box()
    assert card["width"] < card["height"]

    yours, *others = uno.CROWDED["hands"]
    table.arrange(hands=[f"{yours} R1 R2 Y1 Y2 Y3 G7 G8 G9", *others], discard="R5")
    ada.resize(*DESKTOP)
    more = ada.page.locator(".hand-more")
    assert more.evaluate(IS_ON_TOP)
    ada.page.locator("[data-hand]").dispatch_event("wheel", {"deltaY": 1000})
    expect(more).to_be_hidden()


def test_a_long_name_is_cut_ahead_of_the_number_that_tells_it_apart(visit, seat_table):
    ada = visit("Ada", SMALL_PHONE)
    seat_table(ada, 3, names=["Bartholomew Longname"] * 2)
    name = ada.seat_names.last
    expect(name).to_have_text("Bartholomew Longname 2")
    box = name.bounding_box()
    assert box["x"] < name.evaluate(LEFT_EDGE_OF, "2") < box["x"] + box["width"]


def test_right_to_left_names_keep_their_order_in_a_sentence(visit, seat_table):
    names = ["سارة", "דנה", "Bo"]
    table = seat_table(visit("Ada"), 4, names=names)
    table.start()
    table.arrange(hands=["R1", "G1", "G2", "G3"], discard="R5")
    uno.play(table.host, "R1")
    table.host.tap("Next round")
    sentence = table.host.sheet.get_by_text("Waiting for")
    first, second, third = (sentence.evaluate(LEFT_EDGE_OF, name) for name in names)
    assert first < second < third


def test_a_late_arrival_on_a_small_phone_is_told_of_the_match_with_join_in_view(visit, seat_table):
    table = seat_table(visit("Bartholomew Longname"), turn_seconds=60)
    table.start()
    bo = visit("Bo", SMALL_PHONE)
    bo.page.goto(f"/r/{table.code}")
    expect(bo.page.locator(".notice")).to_contain_text("The match has begun")
    expect(bo.button("Join")).to_be_in_viewport(ratio=1)


def test_the_table_page_is_not_blank_while_its_scripts_load(visit):
    ada = visit("Ada", PHONE)
    ada.create_room()
    ada.page.route(
        "**/js/site/main*.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    ada.page.reload()
    expect(ada.page.get_by_text("Joining the table…")).to_be_visible()


def test_a_refusal_in_the_chat_does_not_move_the_send_button(tapped):
    ada, _, line = tapped
    ada.say("Hello")
    ada.resize(*SMALL_PHONE)
    before = ada.button("Send").bounding_box()
    refusal = {"type": "error", "code": "rate_limited", "message": "Too fast."}
    line.answer_for_server = lambda sent: sent["type"] == "chat" and refusal
    ada.page.get_by_label("Message", exact=True).fill("Again")
    ada.tap("Send")
    expect(ada.dialog.locator(".room-notice")).to_have_text("Too fast.")
    assert ada.button("Send").bounding_box() == before


def test_news_in_a_wide_waiting_room_lies_over_the_chat(visit, seat_table):
    ada = seat_table(visit("Ada")).host
    ada.manage("Bo", "Make host")
    ada.close_dialog()
    assert ada.page.locator(".setup .room-notice").evaluate(IS_ON_TOP)


def test_the_way_in_is_on_the_first_screen_of_a_phone_held_sideways(visit, server):
    code = Guest(server, "Ada").create_room()
    bo = visit("Bo", SIDEWAYS)
    for path in ("/", f"/r/{code}"):
        bo.page.goto(path)
        expect(bo.page.get_by_label("Your name")).to_be_in_viewport(ratio=1)
        expect(bo.page.locator("button.primary").first).to_be_in_viewport(ratio=1)


def test_a_wrong_code_is_explained_on_the_screen(visit):
    bo = visit("Bo", SMALL_PHONE)
    bo.page.goto("/")
    bo.page.get_by_label("Room code").fill("ZZZZZZ")
    bo.tap("Join")
    expect(bo.page.locator("ul.errorlist")).to_be_in_viewport(ratio=1)
