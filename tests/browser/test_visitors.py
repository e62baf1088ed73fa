"""The `visit` fixture notices faults, and keeps tests apart."""

import pytest

from tests.browser.chromium import LAN_NAME
from tests.support import wait_until

FAULTS = {
    "a console error": ("console.error('broken')", "broken"),
    "an uncaught exception": ("setTimeout(() => { throw new Error('thrown') })", "thrown"),
    "an inline style": ("document.body.setAttribute('style', 'top: 0')", "CSP violation"),
    "another origin": (f"location.hostname = '{LAN_NAME}'", f"request to http://{LAN_NAME}"),
    "another origin's picture": (
        f"new Image().src = `//{LAN_NAME}:${{location.port}}/logo.png`",
        f"request to http://{LAN_NAME}",
    ),
}


@pytest.mark.parametrize(("script", "fault"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_noted(visit, script, fault):
    page = visit().page
    page.goto("/accounts/login/")
    page.evaluate(f"() => {{ {script} }}")

    def is_noted():
        page.wait_for_timeout(0)  # Playwright delivers events only during its own calls.
        return any(fault in noted for noted in visit.faults)

    wait_until(is_noted, fault, timeout=10)
    visit.dismiss()


@pytest.mark.parametrize("milliseconds", [15, 30, 45])
def test_a_page_is_closed_in_the_middle_of_a_navigation(visit, milliseconds):
    page = visit().page
    page.goto("/accounts/login/")
    page.evaluate(f"() => {{ location.hostname = '{LAN_NAME}' }}")
    page.wait_for_timeout(milliseconds)  # Aims for the moment at which the new page takes over.
    visit.dismiss()
    assert page.is_closed()


def test_the_next_visitor_inherits_no_cookie_or_setting(visit):
    page = visit().page
    page.goto("/accounts/login/")
    page.evaluate("() => { localStorage.left = 'over'; document.cookie = 'left=over' }")
    assert visit.dismiss() == []

    page = visit().page
    page.goto("/accounts/login/")
    assert page.evaluate("() => localStorage.length") == 0
    assert "left=over" not in page.evaluate("() => document.cookie")
