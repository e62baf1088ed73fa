from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.support.client import Guest


def test_the_log_says_whose_time_ran_out(server, visit):
    bo = Guest(server, "Bo")
    host = bo.join(bo.create_room(turn_seconds=1))
    ada = visit("Ada", DESKTOP)
    ada.join(host.code)
    host.until(lambda: len(host.room["seats"]) == 2)
    host.do("start")
    for sentence in ("Your time ran out.", "Bo's time ran out."):
        expect(ada.page.locator(".move-log")).to_contain_text(sentence)
    host.close()
