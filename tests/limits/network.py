"""People who share an address, and ways to run into a limit."""

import secrets
from contextlib import ExitStack
from ipaddress import IPv4Address

import httpx
from websockets.exceptions import ConnectionClosed

from tests.support.client import PATIENCE, Guest


def new_address():
    return str(IPv4Address("10.0.0.0") + secrets.randbelow(2**24))


class Network(ExitStack):
    """Everyone here has one address, if the server trusts 127.0.0.1 as its proxy."""

    def __init__(self, server):
        super().__init__()
        self.server = server
        self.headers = {"X-Forwarded-For": new_address()}
        self.http = self.browser()

    def browser(self):
        options = {"trust_env": False, "verify": False, "timeout": PATIENCE}
        client = httpx.Client(base_url=self.server.url, headers=self.headers, **options)
        return self.enter_context(client)

    def guest(self, name="Ada"):
        made = self.http.post("/api/v1/guests", json={"name": name}).raise_for_status()
        return Neighbor(self, {"Authorization": f"Bearer {made.json()['token']}"})

    def invited(self, code, name="Bo"):
        """Comes by the invitation page, and is known by a cookie."""
        browser = self.browser()
        browser.get(f"/r/{code}").raise_for_status()
        form = {"name": name, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        browser.post(f"/r/{code}", data=form, follow_redirects=True).raise_for_status()
        cookie = f"sessionid={browser.cookies['sessionid']}"
        return Neighbor(self, {"Cookie": cookie, "Origin": self.server.url})

    def table(self, people, **settings):
        guests = [self.guest() for _ in range(people)]
        code = guests[0].create_room(**settings)
        return [guest.join(code) for guest in guests]


class Neighbor(Guest):
    def __init__(self, network, credentials):
        self.network, self.server = network, network.server
        self.headers = network.headers | credentials

    def open(self, *arguments, **options):
        socket = super().open(*arguments, **options)
        self.network.callback(socket.close)
        return socket


def burst(socket, count, kind, **fields):
    """Send them all, then read their answers."""
    sent = [socket.send(kind, **fields) for _ in range(count)]
    answers = [socket.next_answer() for _ in sent]
    assert [answer["id"] for answer in answers] == sent
    return answers


def is_limited(answer):
    return answer.get("code") == "rate_limited"


def allowed(answers):
    return sum(not is_limited(answer) for answer in answers)


def first_frame(socket):
    """`room` for a socket that gets in, else an error or the code that it is closed with."""
    try:
        return socket.read()
    except ConnectionClosed as closed:
        return {"type": "close", "code": closed.rcvd.code}
