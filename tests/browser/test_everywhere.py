"""What holds on every page, in every dialog and in every state of the table."""

import pytest

from tests.browser import axe
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.walk import Walk

WALKS = {"desktop in English": (DESKTOP, "en-US"), "phone in Chinese": (PHONE, "zh-CN")}


@pytest.mark.parametrize(("size", "language"), WALKS.values(), ids=WALKS)
def test_axe_finds_no_violation_anywhere(visit, size, language):
    walk = Walk(visit, size, language)
    found = [f"{stop}: {fault}" for stop in walk for fault in axe.violations(walk.page)]
    assert not found, "\n".join(found)
    assert walk.missed() == []
