"""The settings: each variable alone, and those that are risky together."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks

from lobby.addresses import means_this_device

from .findings import Finding, Findings, ok, problem, warning
from .loading import Site

NEW_KEY = 'python3 -c "import secrets; print(secrets.token_urlsafe(48))"'
LOCAL_ENDINGS = (".local", ".lan", ".home.arpa", ".internal")
# Django's own bar for a key, which is held here to plain http too.
SHORTEST_KEY = 50
FEWEST_KEY_CHARACTERS = 5
GUESSABLE_KEY = 32
WEAK_KEY_CHECK = "security.W009"
SHORTEST_TOKEN = 16


def examine(site: Site) -> Findings:
    fix = "Correct it, or the server won't start."
    found = [problem(refusal, fix) for refusal in site.refusals.values() if refusal]
    found += [*_secrets(site), *_public_site(site), *_processes(site)]
    if settings.HTTPS:
        found += _deployment_checks()
    yield from found or [ok("Every variable is valid.")]


def _is_on_the_internet() -> bool:
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    if means_this_device(host):
        return False
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(LOCAL_ENDINGS)


def _risk(fact: str, fix: str) -> Finding:
    """Among friends at home it does little harm."""
    return (problem if settings.HTTPS or _is_on_the_internet() else warning)(fact, fix)


def _secrets(site: Site) -> Findings:
    key = site.secret_key
    if key and (len(key) < SHORTEST_KEY or len(set(key)) < FEWEST_KEY_CHARACTERS):
        is_guessable = len(key) < GUESSABLE_KEY or len(set(key)) < FEWEST_KEY_CHARACTERS
        yield (_risk if is_guessable else warning)(
            f"The secret key is weak: it has under {SHORTEST_KEY} characters, or few kinds.",
            f"Set SECRET_KEY to the output of `{NEW_KEY}`. That logs everyone out.",
        )
    if 0 < len(settings.METRICS_TOKEN) < SHORTEST_TOKEN:
        yield warning(
            "METRICS_TOKEN is short enough to guess.",
            f"Use {SHORTEST_TOKEN} random characters or more.",
        )


def _public_site(site: Site) -> Findings:
    if not settings.RATE_LIMITS:
        yield _risk(
            "RATE_LIMITS is off, so anyone may guess passwords and room codes without end.",
            "Unset it, except for a load test.",
        )
    if settings.HTTPS and not (settings.TRUSTED_PROXIES or "TRUSTED_PROXIES" in site.refusals):
        yield warning(
            "PUBLIC_URL is https, so there is a proxy, but TRUSTED_PROXIES is empty. "
            "All players share the rate limits of the proxy's address.",
            "Set TRUSTED_PROXIES to that address: 127.0.0.1 for a proxy on this machine.",
        )
    if any(network.prefixlen == 0 for network in settings.TRUSTED_PROXIES):
        yield warning(
            "TRUSTED_PROXIES has every address, so a client can claim any and escape its limits.",
            "List only your proxies.",
        )
    if _is_on_the_internet() and not settings.HTTPS:
        yield warning(
            "PUBLIC_URL is plain http, so passwords and cookies cross the internet unencrypted.",
            "Put a proxy with a certificate in front, and start PUBLIC_URL with https.",
        )


def _processes(site: Site) -> Findings:
    is_on_sqlite = "sqlite" in settings.DATABASES["default"]["ENGINE"]
    if settings.REDIS_URL and is_on_sqlite and "DATABASE_URL" not in site.refusals:
        yield warning(
            "REDIS_URL is set without DATABASE_URL. Redis is for several processes, which need "
            "Postgres.",
            "Set DATABASE_URL too, or unset REDIS_URL.",
        )


def _deployment_checks() -> Findings:
    for message in checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True):
        if not message.is_silenced() and message.id != WEAK_KEY_CHECK:
            yield (problem if message.is_serious() else warning)(
                f"{message.id}: {message.msg}",
                message.hint or "`unoproject check --deploy` shows when it is put right.",
            )
