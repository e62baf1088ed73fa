"""The network between a page and the real server, to break on purpose."""

import json
from contextlib import contextmanager

from tests.support import wait_until
from tests.support.client import PATIENCE


class Line:
    """Carries the sockets that the page opens from its next load on.

    `sent` has every request of the page, delivered or not, and `received` the frames it got.
    While `refuse_with` is a close code, new sockets get that. Where `answer_for_server` gives an
    answer to a request, the server never sees it. An arena's snapshots go through `snapshot_for`.
    """

    def __init__(self, page):
        self.sent, self.received, self.sockets = [], [], []
        self.refuse_with, self.turned_away = None, 0
        self.answer_for_server = lambda request: None
        self.snapshot_for = lambda frame: frame
        self._page = page
        self._held = None
        self._servers, self._deaf, self._mute = {}, set(), set()
        page.route_web_socket("**/ws/**", self._carry)

    @property
    def moves(self):
        return [request for request in self.sent if request["type"] == "move"]

    def go_dead(self, *, requests_arrive=False):
        """The newest socket looks open, but nothing more reaches the page on it."""
        self._deaf.add(self.sockets[-1])
        if not requests_arrive:
            self._mute.add(self.sockets[-1])

    @contextmanager
    def slow(self):
        """What the page sends reaches the server only at the end of the block."""
        held = self._held = []
        yield
        self.until(lambda: held, "a request")
        self._held = None
        for server, frame in held:
            server.send(frame)

    def cut(self, code=4503):
        socket = self.sockets[-1]
        self._mute.add(socket)
        self._servers[socket].close()
        socket.close(code=code)

    def until(self, condition, what):
        def holds():
            self._page.wait_for_timeout(0)  # Playwright carries frames only during its own calls.
            return condition()

        return wait_until(holds, what, timeout=PATIENCE)

    def _carry(self, socket):
        self.sockets.append(socket)
        server = self._servers[socket] = socket.connect_to_server()
        refusal = self.refuse_with

        def to_server(frame):
            request = json.loads(frame)
            self.sent.append(request)
            if answer := self.answer_for_server(request):
                socket.send(json.dumps({"id": request["id"], **answer}))
            elif self._held is not None:
                self._held.append((server, frame))
            elif socket not in self._mute:
                server.send(frame)

        def to_page(frame):
            if socket in self._deaf:
                return
            if refusal:
                self._deaf.add(socket)
                self._mute.add(socket)
                server.close()
                socket.close(code=refusal)
                self.turned_away += 1
            elif isinstance(frame, bytes):
                socket.send(self.snapshot_for(frame))
            else:
                self.received.append(json.loads(frame))
                socket.send(frame)

        socket.on_message(to_server)
        server.on_message(to_page)
