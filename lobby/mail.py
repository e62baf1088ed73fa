"""The mail that the site sends: to confirm an address, and to reset a password."""

import logging
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.core.mail import get_connection, send_mail
from django.db.models import F
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from game.engines.core import Refused
from game.limits import rates
from game.services.digests import digest_of

from .limits import Visitor
from .models import Player

CONFIRM_WITHIN = timedelta(days=3)
SALT = "lobby.mail.confirm"
PATIENCE_SECONDS = 10

logger = logging.getLogger(__name__)


class MailDown(Refused):
    code = "unavailable"

    def __init__(self) -> None:
        super().__init__(_("We can't send mail right now. Try again in a few minutes."))


def change_address(request: HttpRequest, player: Player, address: str) -> None:
    """Send the link that confirms it, or raise Refused and change nothing. Blank removes it."""
    if address and address != player.confirmed_email:
        token = signing.dumps([player.pk, digest_of(address)[:32]], salt=SALT)
        context = {"username": player.username, "link": _link("confirm_email", token)}
        _send(request, address, gettext("Confirm your email address"), "confirm", context)
    if address != player.confirmed_email:
        player.confirmed_email = ""
    player.email = address
    player.save(update_fields=["email", "confirmed_email"])


def player_to_confirm(token: str) -> Player | None:
    """Whose link this is, while it is in time and the address is still theirs."""
    try:
        player_id, digest = signing.loads(token, salt=SALT, max_age=CONFIRM_WITHIN)
    except signing.BadSignature:
        return None
    player = Player.objects.filter(pk=player_id, is_active=True).first()
    return player if player and digest_of(player.email)[:32] == digest else None


def send_reset(request: HttpRequest, address: str) -> None:
    """An unknown address gets a mail too, so no answer, delay or outage tells the two apart.

    A family may share an address, so one mail has a link for each of its accounts.
    """
    players = Player.objects.filter(confirmed_email=address, email=F("confirmed_email"))
    links = {one.username: _reset_link(one) for one in players.filter(is_active=True)}
    _send(request, address, gettext("Reset your password"), "reset", {"links": links.items()})


def _reset_link(player: Player) -> str:
    who = urlsafe_base64_encode(str(player.pk).encode())
    return _link("reset_password_link", who, default_token_generator.make_token(player))


def _link(route: str, *parts: str) -> str:
    """Never from the request's Host, which whoever asks for the mail could choose."""
    return f"{settings.PUBLIC_URL}{reverse(route, args=parts)}"


def _send(
    request: HttpRequest, address: str, subject: str, template: str, context: dict[str, Any]
) -> None:
    Visitor(request, request.user.pk, account=address).take(rates.MAILS)
    site = {"site": settings.SITE_NAME, "home": settings.PUBLIC_URL}
    body = render_to_string(f"account/mail/{template}.txt", context | site).strip()
    server: Any = settings.MAIL
    try:
        connection = get_connection(timeout=PATIENCE_SECONDS, **server.options)
        title = " ".join(f"{subject} · {settings.SITE_NAME}".split())
        send_mail(title, f"{body}\n", server.sender, [address], connection=connection)
    except (OSError, ValueError) as error:
        # Without the mail server's own words, which quote the address.
        reason = getattr(error, "smtp_code", None) or getattr(error, "strerror", None)
        logger.error("Mail could not be sent: %s", type(error).__name__, extra={"reason": reason})
        raise MailDown from error
