"""QR codes in the site's colors."""

from io import BytesIO

import segno
from django.http import HttpRequest, HttpResponse

from .addresses import shareable_url


def qr_image(request: HttpRequest, path: str) -> HttpResponse:
    """Leads another phone to `path` on this site."""
    image = BytesIO()
    code = segno.make_qr(shareable_url(request, path), error="m")
    code.save(image, kind="svg", dark="#1B1F2E", light="#FFF8EA", border=3, omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
