"""A player's own page, and the doors to allauth's."""

from allauth.account import views as allauth
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from ..accounts import player_of, player_required
from ..forms.profile import ProfileForm
from ..github import site as github
from ..models import Photo, Player
from .guards import form_page

PHOTO_SECONDS = 7 * 24 * 60 * 60


@form_page
@never_cache
@player_required
def profile(request: HttpRequest, player: Player) -> HttpResponse:
    form = ProfileForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        player.display_name = form.cleaned_data["name"]
        player.avatar = form.cleaned_data["avatar"]
        player.save(update_fields=["display_name", "avatar"])
        messages.success(request, gettext("Your profile is saved."))
        return redirect("profile")
    identity = github.identities_of(player).first() if github.app() else None
    return render(request, "account/profile.html", {"form": form, "identity": identity})


@require_safe
def photo(request: HttpRequest, name: str) -> HttpResponse:
    """For anyone who has its name, as a TV does. No shared cache may keep it past its deletion."""
    image = bytes(get_object_or_404(Photo, name=name).image)
    keeping = {"Cache-Control": f"private, max-age={PHOTO_SECONDS}, immutable"}
    return HttpResponse(image, content_type="image/webp", headers=keeping)


def signup(request: HttpRequest) -> HttpResponseBase:
    """For strangers and guests."""
    player = player_of(request)
    if player and not player.is_guest:
        return redirect("profile")
    response: HttpResponseBase = allauth.signup(request)
    return response


def change_password(request: HttpRequest) -> HttpResponseBase:
    """A guest gets a password by signing up, and an account from GitHub by setting one here."""
    player = player_of(request)
    if player and player.is_guest:
        return redirect("account_signup")
    has_none = player and not player.has_usable_password()
    view = allauth.password_set if has_none else allauth.password_change
    response: HttpResponseBase = view(request)
    return response
