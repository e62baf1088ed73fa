"""Django's LOGGING, from LOG_LEVEL and LOG_FORMAT."""

import sys
from typing import Any

from unoproject import environment

FORMATS = {"json": "unoproject.logs.formats.Json", "text": "unoproject.logs.formats.Readable"}
LEVELS = ("debug", "info", "warning", "error")


def from_environment() -> dict[str, Any]:
    # On a terminal, a line for each request would scroll the QR code away.
    usual_style, usual_level = ("text", "warning") if _is_on_terminal() else ("json", "info")
    style = environment.choice("LOG_FORMAT", usual_style, FORMATS)
    level = environment.choice("LOG_LEVEL", usual_level, LEVELS).upper()
    # Below this, libraries print queries and frames, which hold hands and tokens.
    of_libraries = "ERROR" if level == "ERROR" else "WARNING"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": FORMATS[style]}},
        "filters": {
            "occasionally": {"()": "unoproject.logs.filters.Occasionally"},
            "not_unavailable": {"()": "unoproject.logs.filters.NotUnavailable"},
        },
        "handlers": {"stderr": {"class": "unoproject.logs.spool.Spool", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": of_libraries},
        "loggers": {
            **{package: {"level": level} for package in ("unoproject", "lobby", "game")},
            "django": {"handlers": [], "level": of_libraries},
            # A 404 or a refused form is no news, and nor is a name that isn't ours.
            "django.request": {"level": "ERROR", "filters": ["not_unavailable"]},
            "django.security.DisallowedHost": {"level": "CRITICAL"},
            "unoproject.outages": {"filters": ["occasionally"]},
            "game.runtime.database": {"filters": ["occasionally"]},
            "game.runtime.arena.keeper": {"filters": ["occasionally"]},
            "psycopg.pool": {"filters": ["occasionally"]},
        },
    }


def _is_on_terminal() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())
