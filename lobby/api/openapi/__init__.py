"""The API's OpenAPI description, built from its forms, answers and games' options."""

from django.http import HttpRequest, JsonResponse

from ...addresses import public_url
from .document import document


def openapi(request: HttpRequest) -> JsonResponse:
    described = document() | {"servers": [{"url": public_url(request, "")}]}
    # It is the same for everyone, and the tools that read it are often pages of other sites.
    return JsonResponse(described, headers={"Access-Control-Allow-Origin": "*"})
