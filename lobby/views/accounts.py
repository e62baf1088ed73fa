"""A player's own page, and the doors to allauth's."""

from allauth.account import views as allauth
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from ..accounts import player_of
from ..forms.profile import ProfileForm
from .guards import form_page


@form_page
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if player is None:
        return redirect_to_login(request.path)
    data = request.POST if request.method == "POST" else None
    form = ProfileForm(data, initial={"name": player.get_short_name(), "avatar": player.avatar})
    if form.is_valid():
        player.display_name = form.cleaned_data["name"]
        player.avatar = form.cleaned_data["avatar"]
        player.save(update_fields=["display_name", "avatar"])
        messages.success(request, gettext("Your profile is saved."))
        return redirect("profile")
    return render(request, "account/profile.html", {"form": form})


def signup(request: HttpRequest) -> HttpResponseBase:
    """For strangers and guests."""
    player = player_of(request)
    if player and not player.is_guest:
        return redirect("profile")
    response: HttpResponseBase = allauth.signup(request)
    return response


def change_password(request: HttpRequest) -> HttpResponseBase:
    """A guest has no password to change, and gets one by signing up."""
    player = player_of(request)
    if player and not player.has_usable_password():
        return redirect("account_signup")
    response: HttpResponseBase = allauth.password_change(request)
    return response
