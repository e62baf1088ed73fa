"""The site's settings as `runserver` changes them: all comes from the sources, nothing is kept."""

from pathlib import Path

from unoproject import environment
from unoproject import settings as site
from unoproject.settings import *  # noqa: F403

LIVE_RELOAD = environment.switch("LIVE_RELOAD", default=True)

DEBUG = True
ASGI_APPLICATION = "unoproject.development.asgi.application"

MIDDLEWARE = [
    *(name for name in site.MIDDLEWARE if not name.startswith("servestatic.")),
    "unoproject.development.fresh.fresh_sources",
]

STATIC_ROOT = None  # type: ignore[assignment]
STORAGES = site.STORAGES | {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

if LIVE_RELOAD:
    STATICFILES_DIRS = [*site.STATICFILES_DIRS, Path(__file__).parent / "static"]
    # It has to see a page before it is compressed, and an error page from any later middleware.
    MIDDLEWARE.insert(
        MIDDLEWARE.index("django.middleware.gzip.GZipMiddleware") + 1,
        "unoproject.development.live_reload.with_script",
    )
