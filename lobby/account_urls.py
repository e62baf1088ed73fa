"""The addresses under /accounts/ that exist only on a site that is set up for them."""

from django.conf import settings
from django.urls import URLPattern, path

from .views import mail


def optional_routes() -> list[URLPattern]:
    return [*(_github() if settings.GITHUB else []), *(_mail() if settings.MAIL else [])]


def _github() -> list[URLPattern]:
    from .github import views  # noqa: PLC0415 - It brings in an HTTP client and Pillow.

    return [
        path("accounts/github/login/", views.start, name="github_login"),
        path("accounts/github/login/callback/", views.callback, name="github_callback"),
        path("accounts/github/disconnect/", views.disconnect, name="github_disconnect"),
    ]


def _mail() -> list[URLPattern]:
    reset = "accounts/password/reset/"
    return [
        path("accounts/email/", mail.change_address, name="change_email"),
        path("accounts/email/confirm/<token>/", mail.confirm_address, name="confirm_email"),
        path(reset, mail.ask_for_reset, name="account_reset_password"),
        path(f"{reset}<uidb64>/<token>/", mail.ResetView.as_view(), name="reset_password_link"),
    ]
