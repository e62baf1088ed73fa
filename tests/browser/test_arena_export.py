"""The exported site, under a sub-path of another origin."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.arena import Fighter, leave_out_the_scene
from tests.browser.chromium import LAN_NAME, REPORT_VIOLATIONS, SMALL_PHONE
from tests.browser.links import BareLink, profile_of, static_host
from tests.browser.looking import MISPLACED
from tests.browser.person import IS_CUT
from tests.support import free_port
from tests.support.client import Guest
from tests.support.server import Server, run_command

PATH = "/games/arena/"
SMALL = {"width": 640, "height": 400}
READ = """async (typed) => {
  const { readServer } = await import("arena/link/addresses.js");
  return typed.map((text) => {
    try { return Object.values(readServer(text)).join(" ").trim(); }
    catch (refusal) { return refusal.message; }
  });
}"""
TYPED = {
    " 192.168.1.5:8000/ ": "http://192.168.1.5:8000",
    "１９２。１６８。１。５：８０００": "http://192.168.1.5:8000",
    "[::1]:8000": "http://[::1]:8000",
    "WS://Party.local:8000": "http://party.local:8000",
    "wss://games.example.com/": "https://games.example.com",
    "games.example.com:443": "https://games.example.com",
    "https://games.example.com/r/abc234?watch=1": "https://games.example.com abc234",
    "https://a.example/arena/?server=b.local:81&room=ABC234": "http://b.local:81 ABC234",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("static-host")


@pytest.fixture(scope="module")
def port(folder):
    with static_host(folder) as port:
        yield port


@pytest.fixture(scope="module")
def server(new_storage, port):
    origins = f"http://127.0.0.1:{port},http://{LAN_NAME}:{port}"
    with Server(new_storage(), RATE_LIMITS="off", ARENA_ORIGINS=origins) as running:
        yield running


@pytest.fixture(scope="module")
def site(folder, port, server):
    """It differs from the server only by port, so the browser would send the server's cookies."""
    ended = run_command("export-arena", folder / PATH.strip("/"), "--server", server.url)
    assert ended.returncode == 0, ended.stderr
    return f"http://127.0.0.1:{port}{PATH}"


@pytest.fixture
def page(browser):
    with profile_of(browser, viewport=SMALL) as profile:
        yield profile.new_page()


def suggestion(ada):
    return ada("import('arena/link/join.js').then((it) => it.suggestedServer({exported: true}))")


def test_it_joins_a_private_arena_across_origins_with_no_cookie(page, site, server):
    bo = Guest(server, "Bo")
    host = bo.join(bo.create_room("arena"))
    page.context.add_cookies([{"name": "sessionid", "value": "other", "url": server.url}])
    page.add_init_script(REPORT_VIOLATIONS)
    to_server, sockets, errors = [], [], []
    page.on("request", lambda one: one.url.startswith((site, "data:")) or to_server.append(one))
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))

    ada = Fighter(page, "Ada", server, touch=False).come_to(f"{site}?room={host.code.lower()}")
    expect(page.get_by_label("Server")).to_have_value(server.url)
    ada.send_form("archer")
    expect(ada.dot("Bo")).to_be_attached()
    expect(ada.solo_badge).to_have_count(0)
    assert f"room={host.code}" in page.url
    assert host.until(lambda: host.names[1:]) == ["Ada"]
    host.close()

    paths = [one.url.removeprefix(server.url) for one in to_server]
    assert paths == ["/api/v1/guests", f"/api/v1/arenas/{host.code}"]
    assert not any("cookie" in one.all_headers() for one in to_server)
    assert [url.partition("?")[2] for url in sockets] == ["lang=en&class=archer"]
    assert errors == []


def test_rule_33_with_no_server_it_plays_solo_under_the_badge(page, site):
    address = f"{site}?server=127.0.0.1:{free_port()}"
    leave_out_the_scene(page)
    ada = Fighter(page, "Ada", None, touch=False).enter(address.replace("127.0.0.1", LAN_NAME))
    expect(ada.solo_badge).to_have_text("OFFLINE — SOLO MODE")
    expect(ada.dot()).to_be_attached()
    ada.resize(*SMALL_PHONE)
    assert page.locator(".solo-badge, .score-plate").evaluate_all(MISPLACED) == []


def test_the_form_fits_a_small_phone_with_a_long_refusal(page, site):
    leave_out_the_scene(page)
    ada = Fighter(page, "Ada", None, touch=False)
    ada.resize(*SMALL_PHONE)
    ada.come_to(f"{site}?server=ftp://games.example.com:8000").give_name()
    ada.tap("Play")
    expect(page.get_by_role("alert")).to_contain_text("not a server's address")
    assert not page.get_by_label("Server").evaluate(IS_CUT)

    page.get_by_role("alert").evaluate("(alert) => alert.append(alert.innerText.repeat(2))")
    expect(ada.button("Play")).to_be_in_viewport(ratio=1)


def test_rule_32_what_the_server_or_the_form_refuses_is_explained(page, site, server, folder):
    ada = BareLink(page, site)
    cards = Guest(server).create_room("uno")
    assert f"{server.url}/r/{cards}" in ada.join(server=f"{server.url}/r/{cards}")
    assert "code is wrong" in ada.join(server=server.url, code="aaa aaa")
    assert "six letters and digits" in ada.join(server=server.url, code="../rooms")
    assert "up to 24 characters" in ada.join(server=server.url, name="A" * 25)
    assert ada("sockets") == []

    with static_host(folder) as other_port:
        unlisted = f"http://127.0.0.1:{other_port}"
        page.goto(unlisted + PATH)
        assert f"add {unlisted} to ARENA_ORIGINS" in ada.join(server=server.url)


def test_a_token_is_kept_for_its_server_and_renewed_when_it_must_be(page, site, server):
    ada = BareLink(page, site)

    def player(**wish):
        assert ada.join(server=server.url, **wish) == "online"
        return ada.me()["id"]

    first = player()
    page.reload()
    assert player() == first
    key, stale = f"arena-guest {server.url}", json.dumps({"name": "Ada", "token": "stale"})
    page.evaluate("([key, stale]) => localStorage.setItem(key, stale)", [key, stale])
    second = player()
    assert len({first, second, player(name="Bea")}) == 3

    elsewhere = f"http://127.0.0.1:{free_port()}"
    with page.expect_request(f"{elsewhere}/**") as asked:
        assert ada.join(server=elsewhere, name="Bea") == "solo"
    assert "authorization" not in asked.value.headers
    page.goto(site)
    assert suggestion(ada) == elsewhere
    page.goto(f"{site}?server=b.local")
    assert suggestion(ada) == "b.local"


def test_rule_32_a_token_lost_in_a_match_is_renewed_but_an_unlisting_ends_it(page, site, server):
    ada = BareLink(page, site)
    ada.join(server=server.url)
    before = ada.me()["id"]
    stale = json.dumps({"name": "Ada", "token": "stale"})
    ada(f"localStorage.setItem('arena-guest {server.url}', '{stale}')")
    # A socket takes the first 4401 for a renewed cookie, and tries once more.
    signed_out = "sockets.at(-1).onclose({ code: 4401 })"
    ada(f"view = null; {signed_out}; link.retry(); {signed_out}")
    assert ada.me()["id"] != before

    page.route("**/api/**", lambda route: route.abort())
    ada.turn_away(4412)
    ada.cut(4412)
    ada.until("heard.at(-1) === 4401")


def test_the_server_field_forgives_and_explains(page, site, folder):
    BareLink(page, site)
    assert dict(zip(TYPED, page.evaluate(READ, list(TYPED)), strict=True)) == TYPED
    for refusal in page.evaluate(READ, ["ftp://a.example", "two words", "a:99999", "http://"]):
        assert "not a server's address" in refusal

    def from_the_folder(route):
        path = route.request.url.removeprefix("https://pages.example/")
        route.fulfill(path=folder / path)

    page.context.route("https://pages.example/**", from_the_folder)
    page.goto(f"https://pages.example{PATH}index.html")
    named, local, mixed = page.evaluate(READ, ["a.example", "localhost:8000", "10.0.0.2:8000"])
    assert (named, local) == ("https://a.example", "http://localhost:8000")
    assert "won't let it reach a server on http" in mixed


def test_the_language_is_the_browsers_unless_the_address_names_one(browser, site, server):
    with profile_of(browser, locale="zh-CN") as profile:
        ada = BareLink(profile.new_page(), f"{site}?lang=en")
        assert "code is wrong" in ada.join(server=server.url, code="AAAAAA")
        ada.page.goto(f"{site}?room=AAAAAA", wait_until="commit")
        ada.page.wait_for_url(f"{site}zh-hans.html?room=AAAAAA")
        assert "房间已关闭" in ada.join(server=server.url, code="AAAAAA")
        assert "不是服务器地址" in ada.join(server="two words")
