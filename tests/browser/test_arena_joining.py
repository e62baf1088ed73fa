"""The arena's join form, what can go wrong on the way in, and a lost connection."""

import json
import re
from contextlib import closing
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.arena import EMPTY_SCENE, Fighter
from tests.support.client import Guest

NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"
SKIP_20_SECONDS = (
    """() => document.getAnimations().forEach((one) => { one.currentTime += 20000; })"""
)


def script(name):
    return re.compile(rf"/js/arena/{name}(\.\w+)?\.js")


@pytest.fixture
def ada(visit):
    return Fighter.of(visit("Ada"))


def test_rule_23_the_form_remembers_and_a_reload_skips_it(ada, open_arena):
    ada.come_to(open_arena(min_players=3)).wait_for(".join")
    expect(ada.page.locator(".hero-card strong")).to_have_text(
        ["Knight", "Archer", "Mage", "Demon"]
    )
    expect(ada.page.locator(".hero-card").nth(1)).to_contain_text("Range 9 Cooldown 2.5 s")
    ada.send_form("mage")

    ada.page.reload()
    ada.wait_for(".hud")
    expect(ada.page.get_by_role("meter", name="Arcane Nova")).to_be_visible()

    ada.page.evaluate("() => sessionStorage.clear()")
    ada.page.reload()
    ada.wait_for(".join")
    expect(ada.page.get_by_role("radio", name="Mage")).to_be_checked()
    ada.send_form("demon")
    expect(ada.page.get_by_role("meter", name="Frenzy Slam")).to_be_visible()

    for _ in range(2):
        ada.open_menu("Change class")
        expect(ada.page.get_by_role("radio", name="Demon")).to_be_checked()
        ada.page.get_by_role("radio", name="Archer").check()
        ada.page.keyboard.press("Escape")

    ada.page.context.clear_cookies()
    ada.come_to("/arena/").wait_for(".join")
    expect(ada.page.get_by_label("Your name")).to_have_value("Ada")
    expect(ada.page.get_by_role("radio", name="Demon")).to_be_checked()


def test_rule_21_an_account_plays_under_its_own_name(ada, open_arena):
    ada.page.goto("/accounts/signup/")
    name = f"Ada{uuid4().hex[:8]}"
    ada.page.locator("[name='username']").fill(name)
    for field in ada.page.locator("[type='password']").all():
        field.fill("a long way round")
    with ada.page.expect_navigation():
        ada.page.keyboard.press("Enter")

    ada.come_to(open_arena(min_players=3))
    expect(ada.page.get_by_label("Your name")).to_have_value(name)
    expect(ada.page.get_by_label("Your name")).not_to_be_editable()
    ada.tap("Play")
    expect(ada.leaders).to_have_text([name])


def test_rule_32_the_form_explains_no_webgl(ada):
    ada.page.add_init_script(NO_WEBGL)
    ada.come_to("/arena/")

    expect(ada.page.get_by_role("alert")).to_contain_text("The arena needs WebGL")
    expect(ada.button("Play")).to_have_count(0)


@pytest.mark.parametrize("broken", ["ui/app", "scene/scene"])
def test_rule_32_the_form_explains_a_boot_error(visit, broken):
    ada = Fighter.of(visit("Ada"), scene=True)
    ada.page.route(
        script(broken), lambda route: route.fulfill(body="}", content_type="text/javascript")
    )
    ada.come_to("/arena/")

    expect(ada.page.get_by_text("The game couldn't start.")).to_be_visible()
    expect(ada.link("Reload")).to_be_visible()
    assert "SyntaxError" in visit.faults.pop()


def test_rule_32_the_page_explains_code_that_never_comes(ada):
    ada.page.route(
        script("main"), lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    ada.come_to("/arena/")
    late = ada.page.get_by_text("The game hasn't loaded after 20 seconds.")
    expect(late).to_be_hidden()

    ada.page.evaluate(SKIP_20_SECONDS)

    assert late.is_visible()


def test_rule_32_the_form_explains_a_scene_that_is_late_until_it_comes(visit):
    ada, held = Fighter.of(visit("Ada"), scene=True), []
    ada.page.clock.install()
    ada.page.route(script("scene/scene"), lambda route, _request: held.append(route))
    ada.come_to("/arena/")
    expect(ada.button("Play")).to_be_visible()

    ada.page.clock.fast_forward(20_000)
    expect(ada.page.get_by_role("alert")).to_contain_text("hasn't loaded after 20 seconds")

    held.pop().fulfill(body=EMPTY_SCENE, content_type="text/javascript")
    expect(ada.button("Play")).to_be_visible()


def test_rule_32_the_form_explains_a_refused_join(ada, server):
    bo = Guest(server, "Bo")
    with closing(bo.join(bo.create_room("arena", rules={"min_players": 3}))) as host:
        ada.come_to(f"/r/{host.code}").wait_for(".join")
        expect(ada.form).to_contain_text("Bo invites you to play")
        host.do("lock", locked=True)

        ada.tap("Play")
        expect(ada.page.get_by_role("alert")).to_have_text("Enter your name first.")
        expect(ada.page.get_by_label("Your name")).to_be_focused()
        ada.give_name()
        ada.tap("Play")
        expect(ada.page.get_by_role("alert")).to_contain_text("The host has locked this room.")

        host.do("lock", locked=False)
        ada.send_form()


def test_rule_32_a_drop_and_a_restart_are_told(in_lobby):
    ada, line = in_lobby()
    line.refuse_with = 4503
    line.cut()
    expect(ada.dropped).to_contain_text("connection lost — retrying")

    line.refuse_with = None
    ada.page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(ada.dropped).to_be_hidden()

    line.sockets[-1].send(json.dumps({"type": "restarted"}))
    expect(ada.page.locator(".room-notice")).to_contain_text("the match started afresh")
