"""What every API route shares: who is asking, JSON in, and errors out."""

import json
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NoReturn

import msgspec
from django import forms
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.middleware.csrf import CsrfViewMiddleware
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from game.engines.core import Refused
from game.services.errors import explain

from ..accounts import player_of
from ..models import ApiToken, Player, is_bearer
from ..origins import is_listed, is_own

Handler = Callable[..., HttpResponse]

STATUS_OF_CODE = {
    "bad_message": HTTPStatus.BAD_REQUEST,
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "not_allowed": HTTPStatus.FORBIDDEN,
    "csrf_failed": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "wrong_method": HTTPStatus.METHOD_NOT_ALLOWED,
    "too_slow": HTTPStatus.REQUEST_TIMEOUT,
    "not_finished": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


class ApiError(Exception):
    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.body = {"code": code, "message": message, **details}

    def response(self) -> JsonResponse:
        headers = {"WWW-Authenticate": "Bearer"} if self.code == "unauthorized" else None
        return JsonResponse(self.body, status=STATUS_OF_CODE[self.code], headers=headers)


def is_api(path: str) -> bool:
    return f"{path}/".startswith("/api/")


def route(**handlers: Handler) -> Handler:
    """A view that calls the handler for the request's method, and answers errors as JSON."""
    if "GET" in handlers:
        handlers["HEAD"] = handlers["GET"]

    # A bearer token needs no CSRF check, so `caller` makes that check for sessions alone.
    @csrf_exempt
    def view(request: HttpRequest, **parts: Any) -> HttpResponse:
        if handler := handlers.get(request.method or ""):
            response = _answer(handler, request, parts)
        else:
            methods = ", ".join(sorted(handlers))
            message = _("This route takes %(methods)s.") % {"methods": methods}
            response = ApiError("wrong_method", message).response()
            response["Allow"] = methods
        add_never_cache_headers(response)
        return response

    return view


def _answer(handler: Handler, request: HttpRequest, parts: dict[str, Any]) -> HttpResponse:
    try:
        return handler(request, **parts)
    except ApiError as error:
        return error.response()
    except Refused as refusal:
        code = refusal.code if refusal.code in STATUS_OF_CODE else "bad_message"
        return ApiError(code, explain(refusal)).response()
    except RequestDataTooBig:
        return ApiError("too_large", _("The body is too large.")).response()
    except (BadRequest, MultiPartParserError, SuspiciousOperation):
        return ApiError("bad_message", _("The request can't be read.")).response()


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    return ApiError("not_found", _("There is no such route.")).response()


def answer(body: msgspec.Struct, status: int = HTTPStatus.OK, **headers: str) -> JsonResponse:
    return JsonResponse(msgspec.to_builtins(body), status=status, headers=headers)


def caller(request: HttpRequest) -> Player:
    if player := caller_if_any(request):
        return player
    raise unidentified()


def caller_if_any(request: HttpRequest) -> Player | None:
    """The player behind the bearer token, or else behind the session and its CSRF token."""
    authorization = request.headers.get("Authorization", "")
    if is_bearer(authorization):
        if token := ApiToken.objects.from_header(authorization):
            return token.player
        raise ApiError("unauthorized", _("That token is not valid."))
    if player := player_of(request):
        check_csrf(request)
    return player


def unidentified() -> ApiError:
    return ApiError(
        "unauthorized",
        _("Send Authorization: Bearer TOKEN. POST /api/v1/guests gives you a token."),
    )


def check_csrf(request: HttpRequest) -> None:
    # The check may parse the body as a form, after which only a body read before is there.
    request.body  # noqa: B018

    def protected(request: HttpRequest) -> HttpResponse:
        return HttpResponse()

    if CsrfViewMiddleware(protected).process_view(request, protected, (), {}):
        raise ApiError(
            "csrf_failed", _("A session needs its CSRF token in X-CSRFToken, from this site.")
        )


def refuse_other_origins(request: HttpRequest) -> None:
    """For a route that needs no credentials, which any site's page could otherwise call."""
    origin = request.headers.get("Origin")
    if origin and not (is_own(origin, request.get_host()) or is_listed(origin)):
        raise ApiError("csrf_failed", _("Another site's page can't use this route."))


def json_body(request: HttpRequest) -> dict[str, Any]:
    try:
        body = json.loads(request.body, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise ApiError("bad_message", _("The body is not valid JSON.")) from error
    if not isinstance(body, dict):
        raise ApiError("bad_message", _("The body must be a JSON object."))
    return body


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def validated(form: forms.Form) -> dict[str, Any]:
    """The form's cleaned data, or an error that lists what is wrong with each field."""
    if form.is_valid():
        return form.cleaned_data
    fields = {name: [str(error) for error in errors] for name, errors in form.errors.items()}
    message = " ".join(f"{name}: {errors[0]}" for name, errors in fields.items())
    raise ApiError("bad_message", message, fields=fields)
