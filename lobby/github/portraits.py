"""Fetching a GitHub avatar, so that no player's browser has to ask GitHub for it."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from io import BytesIO
from typing import Any

import requests
from PIL import Image, ImageOps

from ..models import Photo, Player
from . import site

MOST_SECONDS = 3.0
MOST_BYTES = 1024 * 1024
MOST_PIXELS = 2048 * 2048
FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
SIDE = 192

logger = logging.getLogger(__name__)
# A socket's timeout holds for each read. Only waiting for a thread bounds the whole.
_fetchers = ThreadPoolExecutor(max_workers=4, thread_name_prefix="portraits")


class Unfit(Exception):
    """Says which limit the answer broke."""


def fetch_once(player: Player, address: str) -> None:
    """Whatever goes wrong, the player keeps their drawn avatar, and the next login tries again."""
    if not site.is_avatar_url(address) or Photo.objects.filter(player=player).exists():
        return
    deadline = time.monotonic() + MOST_SECONDS
    try:
        image = _shrink(_fetchers.submit(_download, address, deadline).result(MOST_SECONDS))
    except Exception as error:
        # A library's own message may quote the address, which can hold a token.
        reason = error if isinstance(error, Unfit) else type(error).__name__
        logger.warning("Player %s's GitHub avatar was not taken: %s", player.pk, reason)
        return
    photo, _is_new = Photo.objects.get_or_create(player=player, defaults={"image": image})
    if not player.avatar:
        player.pick_avatar(photo.name)


def _download(address: str, deadline: float) -> bytes:
    with requests.Session() as session:
        # The adapter alone follows no redirect, and doesn't read a redirect's body either.
        request = requests.Request("GET", address, {"Accept-Encoding": "identity"}).prepare()
        route: Any = session.merge_environment_settings(address, {}, True, None, None)
        with session.get_adapter(address).send(request, timeout=MOST_SECONDS, **route) as answer:
            if answer.status_code != HTTPStatus.OK:
                raise Unfit(f"status {answer.status_code}")
            data = bytearray()
            while chunk := answer.raw.read1(64 * 1024):
                data += chunk
                if len(data) > MOST_BYTES:
                    raise Unfit("too many bytes")
                if time.monotonic() > deadline:
                    raise Unfit("too slow")
            return bytes(data)


def _shrink(data: bytes) -> bytes:
    """A small square with nothing of the original file but its pixels."""
    with Image.open(BytesIO(data), formats=FORMATS) as original:
        if original.width * original.height > MOST_PIXELS:
            raise Unfit("too many pixels")
        square = ImageOps.fit(original.convert("RGBA"), (SIDE, SIDE), Image.Resampling.LANCZOS)
    square.info.clear()
    encoded = BytesIO()
    square.save(encoded, "WEBP", quality=80)
    return encoded.getvalue()
