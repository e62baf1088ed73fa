"""The HTTP calls that seating needs."""

import asyncio
import json
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException, InvalidURL
from typing import Any, NamedTuple
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

from .patience import LONGEST_WAIT, Patience
from .plan import Plan
from .problems import Problem, cause, one_line
from .site import Site

TIMEOUT = 15
LARGEST_ANSWER = 1 << 20
TRIES_WHILE_UNAVAILABLE = 3
USER_AGENT = "unoproject-loadtest"


class Guest(NamedTuple):
    id: int
    token: str


class Answer(NamedTuple):
    """`body` is empty unless it was a JSON object."""

    status: int
    body: dict[str, Any]
    retry_after: int | None
    location: str | None

    @property
    def is_briefly_away(self) -> bool:
        is_soon = self.retry_after is not None and self.retry_after <= LONGEST_WAIT
        return self.status == HTTPStatus.SERVICE_UNAVAILABLE and is_soon


class Api:
    def __init__(self, site: Site, patience: Patience) -> None:
        self._site, self._patience = site, patience
        # With no handler for redirects, a token goes nowhere but to the site that was named.
        self._opener = OpenerDirector()
        self._opener.add_handler(HTTPHandler())
        if site.tls:
            self._opener.add_handler(HTTPSHandler(context=site.tls))
        if not site.is_local:
            self._opener.add_handler(ProxyHandler())

    async def recognize(self) -> None:
        """Only reads, so that nothing is posted to a site that was named by mistake."""
        answer = await self._call("rooms", "requests")
        if not isinstance(answer.body.get("rooms"), list):
            raise self._stranger("rooms", answer)

    async def new_guest(self, name: str) -> Guest:
        answer = await self._call("guests", "new players", {"name": name})
        match answer.body:
            case {"token": str(token), "player": {"id": int(player_id)}}:
                return Guest(player_id, token)
        raise self._stranger("guests", answer)

    async def new_room(self, host: Guest, plan: Plan) -> str:
        settings = {"game": plan.game.slug, "rules": plan.rules, "seats": plan.players}
        answer = await self._call("rooms", "new rooms", settings | {"public": False}, host)
        match answer.body:
            case {"code": str(code), "url": str()} if code.isalnum():
                return code
        raise self._stranger("rooms", answer)

    async def _call(
        self, route: str, limited: str, body: object = None, caller: Guest | None = None
    ) -> Answer:
        tries = 1
        while True:
            answer = await asyncio.to_thread(self._send, route, body, caller)
            wait = answer.retry_after or 1
            if answer.status == HTTPStatus.TOO_MANY_REQUESTS:
                self._patience.spend(wait, limited)
            elif answer.is_briefly_away and tries < TRIES_WHILE_UNAVAILABLE:
                tries += 1
            else:
                return answer
            await asyncio.sleep(wait)

    def _send(self, route: str, body: object, caller: Guest | None) -> Answer:
        headers = {"Content-Type": "application/json", "User-Agent": USER_AGENT}
        if caller:
            headers["Authorization"] = f"Bearer {caller.token}"
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self._site.url}/api/v1/{route}", data, headers)
        try:
            with self._opener.open(request, timeout=TIMEOUT) as response:
                content = response.read(LARGEST_ANSWER)
        except (OSError, InvalidURL) as error:
            raise Problem(f"Can't reach {self._site.url}: {cause(error)}.") from error
        except HTTPException as error:
            raise Problem(f"{self._site.url} is not Game Night: it doesn't speak HTTP.") from error
        wait = response.headers.get("Retry-After", "")
        retry_after = int(wait) if wait.isdecimal() else None
        return Answer(response.status, _object(content), retry_after, response.headers["Location"])

    def _stranger(self, route: str, answer: Answer) -> Problem:
        url, status = self._site.url, answer.status
        if answer.location and 300 <= status < 400:
            target = one_line(answer.location)
            return Problem(f"{url} redirects to {target}. Give the address that Game Night is at.")
        if answer.body.keys() >= {"code", "message"}:
            return Problem(f"{url} refused /api/v1/{route}: {one_line(answer.body['message'])}")
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Problem(f"{url} is not working: /api/v1/{route} answered {status}.")
        if status == HTTPStatus.BAD_REQUEST:
            return Problem(f"{url} is not Game Night, or its PUBLIC_URL has another name.")
        return Problem(f"{url} is not Game Night: /api/v1/{route} gave another answer ({status}).")


def _object(content: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(body := json.loads(content), dict):
            return body
    return {}
