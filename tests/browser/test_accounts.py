"""A site that has GitHub and mail, both of them stand-ins."""

import json
from itertools import chain

import pytest
from playwright.sync_api import expect

from tests.browser import axe, english
from tests.browser.chromium import PHONE, Visitors
from tests.browser.person import AT_REST
from tests.browser.walk import logins
from tests.browser.walk.walker import Walker
from tests.support.github import GitHub
from tests.support.server import Server
from tests.support.smtp import Smtp


@pytest.fixture(scope="module")
def github():
    with GitHub() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def smtp():
    with Smtp() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def visitors(browser, new_storage, github, smtp):
    site = Server(new_storage() | github.variables, EMAIL_URL=smtp.url, EMAIL_FROM="a@example.com")
    site.env["PUBLIC_URL"] = site.url
    with site:
        yield (people := Visitors(browser, site))
        people.close()


def use_github(person):
    person.page.goto("/accounts/login/")
    person.tap("Continue with GitHub")
    expect(person.page.locator(".who img")).to_have_js_property("naturalWidth", 192)


def test_a_seated_guest_logs_in_keeps_the_hand_downloads_and_deletes(visit, deal, github):
    github.profile |= {"id": 7, "name": "Ada L"}
    use_github(visit("Ada on her laptop"))
    mei, table = deal("R1 R2 B3", "R6 G1 G2", host=visit("Mei", PHONE))
    mei.expect_hand("R1 R2 B3")

    # The table stays open while she logs in from another tab.
    other_tab = mei.in_tab(mei.page.context.new_page())
    use_github(other_tab)
    bo = table.sockets[0]
    bo.until(lambda: bo.names == ["Ada L", "Bo"])
    mei.page.bring_to_front()
    mei.tap(mei.card("R1"))
    mei.tap(mei.card("R1"))
    mei.expect_hand("R2 B3")
    tv = visit("TV").page
    tv.goto(f"/r/{table.code}/tv")
    expect(tv.locator(".face img").first).to_have_js_property("naturalWidth", 192)

    other_tab.page.bring_to_front()
    other_tab.tap(other_tab.page.locator(".who"))
    with other_tab.page.expect_download() as download:
        other_tab.tap(other_tab.page.get_by_text("Download my data"))
    data = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert [move["move"] for move in data["matches"][0]["moves"]] == ["play R1"]

    other_tab.tap(other_tab.page.get_by_text("Delete my account"))
    other_tab.page.get_by_label("Type your name").fill("Ada L")
    other_tab.tap("Delete it for good")
    expect(other_tab.page.get_by_role("status").first).to_contain_text("Your account is deleted.")
    mei.expect_shut_out("You are signed out")
    bo.until(lambda: bo.names == ["???", "Bo"])
    expect(tv.locator(".face img")).to_have_count(0)


def test_its_own_pages_have_no_axe_violation_or_untranslated_text(visit, github, smtp):
    walk, found = Walker(visit, PHONE, "zh-CN"), []
    for stop in chain(logins.with_github(walk, github), logins.with_mail(walk, smtp)):
        walk.page.evaluate(AT_REST)
        faults = axe.violations(walk.page) + english.leftovers(walk.page)
        found += [f"{stop}: {fault}" for fault in faults]
    assert not found, "\n".join(found)
    assert [mail["To"] for mail in smtp.mails] == ["ada1@localhost"] * 2
