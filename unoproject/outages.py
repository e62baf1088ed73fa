"""What a request gets while the database is down: 503, and no traceback in the log."""

import logging
import sys
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.views import defaults

from lobby.api.protocol import ApiError, is_api

RETRY_SECONDS = 5

logger = logging.getLogger(__name__)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`, which unlike middleware also sees other middleware fail."""
    error = sys.exception()
    if not isinstance(error, OperationalError | InterfaceError):
        return defaults.server_error(request)
    logger.warning("Requests get 503 while the database is unavailable: %s", error)
    response = _unavailable(request)
    response["Retry-After"] = RETRY_SECONDS
    response["Cache-Control"] = "no-store"
    return response


def _unavailable(request: HttpRequest) -> HttpResponse:
    if is_api(request.path_info):
        message = gettext("The server can't reach its database. Try again in a moment.")
        return ApiError("unavailable", message).response()
    # Without the request, whose user and messages would need the database.
    return HttpResponse(render_to_string("503.html"), status=HTTPStatus.SERVICE_UNAVAILABLE)
