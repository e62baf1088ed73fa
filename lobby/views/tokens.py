"""An account's API tokens. The page knows only sessions, so no token can make or revoke one."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from game.limits import rates

from ..accounts import player_of, visitor_of
from ..addresses import public_url
from ..forms.tokens import TokenForm
from ..models import Player
from .guards import form_page


@form_page
@never_cache
def api_tokens(request: HttpRequest) -> HttpResponse:
    owner = player_of(request)
    if owner is None:
        return redirect_to_login(request.path)
    if owner.is_guest:
        return redirect(reverse("account_signup", query={"next": request.path}))
    form, secret = TokenForm(owner), None
    if request.method == "POST":
        visitor_of(request).take(rates.OTHER_REQUESTS)
        if "revoke" in request.POST:
            return _revoke(request, owner)
        sent = TokenForm(owner, request.POST)
        # There is no redirect, since the secret would have to be kept somewhere across it.
        secret = sent.issue()
        form = form if secret else sent
    context = {
        "form": form,
        "secret": secret,
        "tokens": owner.tokens.order_by("-pk"),
        "site": public_url(request, ""),
    }
    return render(request, "account/tokens.html", context)


def _revoke(request: HttpRequest, owner: Player) -> HttpResponse:
    own = {str(token.pk): token for token in owner.tokens.all()}
    if token := own.get(request.POST["revoke"]):
        token.delete()
        messages.success(request, gettext("The token is revoked, and its connections are closed."))
    return redirect("api_tokens")
