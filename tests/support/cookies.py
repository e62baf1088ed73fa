"""A browser's view of the site, without the browser."""

import re

import httpx

from tests.support.client import Socket


class Browser:
    """Cookies and forms, without the page."""

    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(base_url=server.url, trust_env=False, verify=False)

    def submit(self, path, **fields):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', self.http.get(path).text)[1]
        sent = self.http.post(path, data={"csrfmiddlewaretoken": token, **fields})
        assert sent.status_code == 302, sent.text
        return sent.headers["Location"]

    def open(self, code, query=""):
        cookie = f"sessionid={self.http.cookies['sessionid']}"
        url = f"ws://127.0.0.1:{self.server.port}/ws/v1/rooms/{code}{query}"
        return Socket(url, {"Cookie": cookie, "Origin": self.server.url})

    def join(self, code, query=""):
        socket = self.open(code, query)
        socket.until(lambda: socket.room)
        return socket

    def add_player(self, code, name):
        """The query that makes a socket that player's."""
        return "?" + self.submit(f"/r/{code}/another", name=name).partition("?")[2]
