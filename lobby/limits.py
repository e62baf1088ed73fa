"""Rate limits on pages and API routes."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from game.limits import rates
from game.limits.asker import Asker, RateLimited
from game.services.errors import explain

RETRY_AFTER = "limits.retry_after"


class Visitor(Asker):
    """Whoever sent a request. A refusal is noted on the request, for `RateLimitMiddleware`."""

    def __init__(self, request: HttpRequest, player_id: int | None = None, account: str = ""):
        super().__init__(request.META.get("REMOTE_ADDR", ""), player_id, account=account)
        self._request = request

    def refusal(self, limit: rates.Limit, wait: float) -> RateLimited:
        refusal = super().refusal(limit, wait)
        self._request.META[RETRY_AFTER] = refusal.retry_after
        return refusal


@contextmanager
def password_attempt(request: HttpRequest, username: str) -> Iterator[None]:
    """Around a check that raises if the password is wrong.

    The token is taken first and given back after, or guesses sent together would all be tried.
    """
    visitor = Visitor(request, account=unicodedata.normalize("NFKC", username).casefold())
    visitor.take(rates.LOGINS)
    visitor.take(rates.WRONG_PASSWORDS)
    yield
    visitor.give_back(rates.WRONG_PASSWORDS)


class RateLimitMiddleware(MiddlewareMixin):
    """A limited request is answered 429, even where a form shows the refusal as its own error."""

    # It is the innermost, so the rest follow it onto one thread. Else each would hop there twice.
    async_capable = False

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, RateLimited):
            return None
        return render(request, "429.html", {"reason": explain(error)})

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if RETRY_AFTER in request.META:
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
            response["Retry-After"] = request.META[RETRY_AFTER]
        return response
