"""The arena's link without its page, which spares a test WebGL, and a static host."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.client import PATIENCE

NOTE_SOCKETS = """
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...given) { super(...given); sockets.push(this); }
  };"""
TURN_AWAY = """([code, frames]) => {
  window.tries = [performance.now()];
  window.WebSocket = class {
    protocol = code === 1006 ? "" : "game-night";
    constructor() {
      tries.push(performance.now());
      setTimeout(() => {
        for (const frame of frames) this.onmessage({ data: JSON.stringify(frame) });
        this.onclose({ code });
      });
    }
    close() {}
  };
}"""
JOIN = """async (wish) => {
  const { join, JoinRefused } = await import("arena/link/join.js");
  window.facts ??= JSON.parse(document.getElementById("page").textContent);
  window.link?.close();
  Object.assign(window, { heard: [], view: null });
  const listener = {
    onOpen: () => heard.push("open"),
    onDrop: () => heard.push("drop"),
    onEnd: (code) => heard.push(code),
    onSeat: (id) => { window.you = id; heard.push("seat"); },
    onMessage: () => {},
    onSnapshot: (snapshot) => { window.view = snapshot.view; },
  };
  try {
    window.link = await join(facts, { name: "Ada", hero: "mage", ...wish }, listener);
    return link.solo ? "solo" : "online";
  } catch (failure) {
    if (failure instanceof JoinRefused) return failure.message;
    throw failure;
  }
}"""


class BareLink:
    """In its page, `link` is the link, `view` the latest, `heard` the rest and `sockets` all."""

    def __init__(self, page, address):
        self.page = page
        page.add_init_script(NOTE_SOCKETS)
        page.route("**/arena/main*.js", lambda route: route.fulfill(content_type="text/javascript"))
        page.goto(address)

    def __call__(self, expression):
        return self.page.evaluate(expression)

    def join(self, **wish):
        """Gives "online", "solo", or why it was refused."""
        return self.page.evaluate(JOIN, wish)

    def until(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=20)

    def me(self):
        self.until("view?.players.some((player) => player.id === you)")
        return self("view.players.find((player) => player.id === you)")

    def turn_away(self, code, *frames):
        """Each socket from now on gets only these frames and this code. `tries` has their times."""
        self.page.evaluate(TURN_AWAY, [code, frames])

    def cut(self, code=1006):
        """The newest socket closes, as if the server had closed it with this code."""
        self(f"view = null; heard.length = 0; sockets.at(-1).onclose({{ code: {code} }})")


@contextmanager
def profile_of(browser, **options):
    """For pages that go to other origins and fail to reach servers. Only an exception fails it."""
    raised = []
    profile = browser.new_context(**options)
    profile.set_default_timeout(PATIENCE * 1000)
    profile.on("weberror", lambda thrown: raised.append(str(thrown.error)))
    try:
        yield profile
    finally:
        profile.close()
    assert raised == []


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def static_host(folder):
    """Serves the folder on loopback, and gives the port."""
    with _Host(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host.server_port
        finally:
            host.shutdown()
