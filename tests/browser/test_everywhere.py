"""What holds on every page, in every dialog and in every state of the table."""

import pytest

from tests.browser import axe, english
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.walk import Walk

WALKS = {"desktop in English": (DESKTOP, "en-US"), "phone in Chinese": (PHONE, "zh-CN")}


@pytest.mark.parametrize(("size", "language"), WALKS.values(), ids=WALKS)
def test_no_screen_has_an_axe_violation_or_untranslated_text(visit, size, language):
    walk = Walk(visit, size, language)
    checks = [axe.violations, *([english.leftovers] if language == "zh-CN" else [])]
    found = [f"{stop}: {fault}" for stop in walk for check in checks for fault in check(walk.page)]
    assert not found, "\n".join(found)
    assert walk.missed() == []
