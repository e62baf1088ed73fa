"""Counting what a page takes from the network."""

from tests.browser.chromium import PHONE


def stranger_with_cookies(browser, person, language):
    """A phone that is signed in as `person`, and has nothing in its cache."""
    return browser.new_context(
        storage_state=person.page.context.storage_state(),
        viewport={"width": PHONE[0], "height": PHONE[1]},
        locale=language,
    )


def bytes_to_load(profile, address, ready="[data-card], [data-curtain]"):
    """Open a table in a new tab. Gives the bytes on the wire, headers included, by address."""
    page = profile.new_page()
    addresses, sizes = {}, {}

    def asked(event):
        addresses[event["requestId"]] = event["request"]["url"]

    def finished(event):
        sizes[addresses[event["requestId"]]] = event["encodedDataLength"]

    network = profile.new_cdp_session(page)
    network.on("Network.requestWillBeSent", asked)
    network.on("Network.loadingFinished", finished)
    network.send("Network.enable")
    page.goto(address)
    page.locator(ready).first.wait_for()
    page.wait_for_load_state("networkidle")
    page.close()
    return sizes
