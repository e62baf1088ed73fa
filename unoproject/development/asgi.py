"""The site's ASGI application, with static files from the sources and the live reload's socket."""

from typing import Any, cast

from unoproject import asgi
from unoproject.development.fresh import FreshStaticFiles
from unoproject.development.live_reload import WithSocket
from unoproject.development.settings import LIVE_RELOAD

_site: Any = FreshStaticFiles(cast(Any, asgi.application))
application = WithSocket(_site) if LIVE_RELOAD else _site
