"""The API's routes that make a guest: with a token for a program, or a session for a page."""

from http import HTTPStatus

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _

from .. import accounts
from ..forms.names import NameForm
from ..models import ApiToken
from .answers import NewGuest, Someone
from .bodies import GuestBody
from .protocol import ApiError, answer, check_csrf, json_body, refuse_other_origins, validated


def new_guest(request: HttpRequest) -> JsonResponse:
    refuse_other_origins(request)
    name = validated(GuestBody(json_body(request)))["name"]
    guest = accounts.new_guest(request, name)
    token = ApiToken.objects.issue(guest)
    return answer(NewGuest(token, Someone(guest.pk, guest.get_short_name())), HTTPStatus.CREATED)


def identify(request: HttpRequest) -> JsonResponse:
    """For a page's own join form: a stranger becomes a guest, and a guest takes the new name."""
    check_csrf(request)
    form = NameForm(request.POST)
    if not form.is_valid():
        problems = [str(error) for error in form.errors["name"]]
        raise ApiError("bad_message", problems[0], fields={"name": problems})
    name, player = form.cleaned_data["name"], accounts.player_of(request)
    if player is None:
        player = accounts.welcome_guest(request, name)
    elif name != player.get_short_name():
        if not player.is_guest:
            raise ApiError("not_allowed", _("Change your account's name on your profile page."))
        player.display_name = name
        player.save(update_fields=["display_name"])
    return JsonResponse({"id": player.pk, "name": player.get_short_name()})
