"""Reads the variables that turn on GitHub login and mail. docs/logins.md describes them."""

from email.utils import parseaddr
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from unoproject import environment
from unoproject.environment import BadVariable

SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


class GitHubApp(NamedTuple):
    """The OAuth app that this site has registered at `url`."""

    client_id: str
    secret: str
    url: str

    def __repr__(self) -> str:
        return f"<GitHubApp at {self.url}>"


class MailServer(NamedTuple):
    """`options` are the arguments of Django's SMTP backend."""

    sender: str
    options: dict[str, Any]

    def __repr__(self) -> str:
        return f"<MailServer for {self.sender}>"


def github_app() -> GitHubApp | None:
    url = environment.origin("GITHUB_URL") or "https://github.com"
    client_id, secret = _both_or_neither("GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET")
    return GitHubApp(client_id, secret, url) if client_id else None


def mail_server(public_url: str) -> MailServer | None:
    options = _smtp_options("EMAIL_URL")
    _url, sender = _both_or_neither("EMAIL_URL", "EMAIL_FROM")
    if options is None:
        return None
    mailbox, _at, domain = parseaddr(sender)[1].rpartition("@")
    if not (mailbox and domain and sender.isprintable()):
        raise BadVariable("EMAIL_FROM", "an address, such as Game Night <games@example.com>")
    if not public_url:
        raise BadVariable("PUBLIC_URL", "set when EMAIL_URL is, since links in mail lead there")
    return MailServer(sender, options)


def _both_or_neither(first: str, second: str) -> tuple[str, str]:
    for given, needed in ((first, second), (second, first)):
        if environment.text(given) and not environment.text(needed):
            raise BadVariable(needed, f"set when {given} is")
    return environment.text(first), environment.text(second)


def _smtp_options(name: str) -> dict[str, Any] | None:
    """django-environ's reader would drop a mistyped option, and read a password's + as a space."""
    if not environment.text(name):
        return None
    refusal = BadVariable(
        name,
        "an smtp, smtp+tls or smtp+ssl address, such as smtp+tls://user:password@mail.example.com",
    )
    try:
        url = urlsplit(environment.text(name))
        port = SMTP_PORTS[url.scheme] if url.port is None else url.port
    except (KeyError, ValueError):
        raise refusal from None
    has_more = url.path.strip("/") or url.query or url.fragment
    if url.scheme not in SMTP_PORTS or not (url.hostname and port) or has_more:
        raise refusal
    return {
        "host": url.hostname,
        "port": port,
        "username": unquote(url.username or ""),
        "password": unquote(url.password or ""),
        "use_tls": url.scheme == "smtp+tls",
        "use_ssl": url.scheme == "smtp+ssl",
    }
