"""The variables that turn on GitHub login and mail."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.pages.helpers import words
from tests.project.test_settings import load  # noqa: F401

GITHUB = {"GITHUB_CLIENT_ID": "id", "GITHUB_CLIENT_SECRET": "hunter2"}
MAIL = {
    "EMAIL_URL": "smtp://me:hunter2@localhost",
    "EMAIL_FROM": "games@example.com",
    "PUBLIC_URL": "https://games.example.com",
}
REFUSED = [
    (GITHUB, "GITHUB_CLIENT_ID", ""),
    (GITHUB, "GITHUB_CLIENT_SECRET", ""),
    (GITHUB, "GITHUB_URL", "github.example.com"),
    (MAIL, "EMAIL_URL", ""),
    (MAIL, "EMAIL_URL", "mail.example.com"),
    (MAIL, "EMAIL_URL", "https://me:hunter2@localhost:443"),
    (MAIL, "EMAIL_URL", "smtp://me:hunter2@localhost:port"),
    (MAIL, "EMAIL_URL", "smtp://me:hunter2@localhost?tls=1"),
    (MAIL, "EMAIL_URL", "smtp://"),
    (MAIL, "EMAIL_FROM", ""),
    (MAIL, "EMAIL_FROM", "Game Night"),
    (MAIL, "EMAIL_FROM", "a@example.com\nBcc: b@example.com"),
    (MAIL, "PUBLIC_URL", ""),
]


@pytest.fixture
def start(request):
    return request.getfixturevalue("load")


@pytest.mark.parametrize(("good", "name", "value"), REFUSED)
def test_a_missing_or_bad_value_stops_the_start_by_name(start, good, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must be .+$") as refusal:
        start(**good | {name: value})
    assert "hunter2" not in str(refusal.value)


def test_forms_may_lead_to_github_only_when_it_is_on_and_the_apps_stay_the_same(start):
    off, on = start(), start(**GITHUB)
    leads = [one["CONTENT_SECURITY_POLICY"]["DIRECTIVES"]["form-action"] for one in (off, on)]
    assert leads == [["'self'"], ["'self'", "https://github.com"]]
    assert off["INSTALLED_APPS"] == on["INSTALLED_APPS"]


@pytest.mark.parametrize(
    ("scheme", "meant"),
    [
        ("smtp", (25, False, False)),
        ("smtp+tls", (587, True, False)),
        ("smtp+ssl", (465, False, True)),
    ],
)
def test_a_mail_address_gives_the_port_the_encryption_and_the_password(start, scheme, meant):
    options = start(**MAIL | {"EMAIL_URL": f"{scheme}://a%40b:c+d%2F@localhost"})["MAIL"].options
    assert (options["port"], options["use_tls"], options["use_ssl"]) == meant
    assert (options["username"], options["password"]) == ("a@b", "c+d/")


def test_a_site_without_them_neither_shows_nor_routes_them(client, stranger, account):
    client.force_login(account)
    pages = [
        client.get("/accounts/"),
        *map(stranger.get, ("/accounts/login/", "/accounts/signup/")),
    ]
    for offer in ("GitHub", "Email address", "Forgot"):
        assert not any(offer in words(page) for page in pages)
    for address in ("github/login/", "github/login/callback/", "email/", "password/reset/"):
        assert client.post(f"/accounts/{address}").status_code == 404
