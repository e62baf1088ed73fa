"""Open pages follow the sources under `runserver`: on a phone, over plain http, with the CSP on."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.arena import Fighter
from tests.browser.chromium import PHONE, Visitors
from tests.browser.tables import Table
from tests.support import wait_until
from tests.support.client import Guest
from tests.support.development import DevelopmentServer

MORE_THAN_A_BROWSER_HAS_CONNECTIONS = 7


@pytest.fixture(scope="module")
def site():
    with DevelopmentServer() as running:
        yield running


@pytest.fixture
def visit(browser, site):
    visitors = Visitors(browser, site)
    yield visitors
    assert visitors.close() == []


@pytest.fixture
def ada(visit):
    return visit("Ada", PHONE, on_lan=True)


def test_every_tab_follows_a_template_and_a_style(site, ada):
    tabs = [ada.page.context.new_page() for _ in range(MORE_THAN_A_BROWSER_HAS_CONNECTIONS)]
    for tab in tabs:
        tab.goto("/accounts/login/")

    site.replace("templates/page.html", "</footer>", "<b>Edited</b></footer>")
    for tab in tabs:
        expect(tab.locator("footer b")).to_have_text("Edited")
    for tab in tabs[1:]:
        tab.close()

    site.append("static/css/base.css", "footer b { z-index: 7; }")
    expect(tabs[0].locator("footer b")).to_have_css("z-index", "7")


def test_an_arena_gets_a_new_module_with_its_translation(site, visit):
    ada = Fighter.of(visit("Ada", language="zh-CN"))
    ada.page.goto(f"/r/{Guest(site, 'Hana').create_room('arena')}")
    expect(ada.form).to_be_visible()

    site.write(
        "static/js/new/mark.js",
        'import { gettext } from "site/i18n.js";\ndocument.body.title = gettext("Your hand");',
    )
    site.append("static/js/arena/main.js", 'import "new/mark.js";')
    expect(ada.page.locator("body")).to_have_attribute("title", "你的手牌")
    expect(ada.form).to_be_visible()


def test_a_broken_template_shows_its_error_until_it_is_mended(site, visit, ada):
    ada.page.goto("/accounts/login/")
    sound = site.read("templates/account/login.html")

    site.write("templates/account/login.html", "{% nonsense %}")
    expect(ada.page.locator("h1")).to_contain_text("TemplateSyntaxError")
    site.write("templates/account/login.html", sound)
    expect(ada.button("Log in")).to_be_visible()
    assert [fault for fault in visit.dismiss() if "status of 500" not in fault] == []


def test_a_match_outlives_a_syntax_error_and_its_page_shows_the_new_code(site, visit):
    ada = visit("Ada", PHONE)
    branding = "lobby/templatetags/branding.py"
    with closing(Table(ada, 2)) as table:
        table.start()
    hand = ada.hand.evaluate_all("cards => cards.map((card) => card.dataset.card)")

    site.replace(branding, "str(settings.SITE_NAME)", "'Edited Night")
    wait_until(lambda: "The server has stopped" in site.output, "the failed start")
    assert "SyntaxError" in site.output

    site.replace(branding, "'Edited Night", "'Edited Night'")
    wait_until(site.is_ready, "the restart")
    ada.page.wait_for_function("() => document.title.includes('Edited Night')")
    assert len(hand) >= 7
    ada.expect_hand(" ".join(hand))
