"""Redis, which carries notices between processes."""

import secrets
from urllib.parse import urlsplit

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

from .findings import Finding, Findings, ok, problem, reason, unescaped_password, warning
from .loading import Site

PATIENCE_SECONDS = 2


def examine(site: Site) -> Findings:
    url = urlsplit(settings.REDIS_URL)
    if "REDIS_URL" in site.refusals:
        yield warning("Not checked.", "Correct REDIS_URL first.")
    elif not settings.REDIS_URL:
        yield ok("Not used. One process needs none.")
    elif misread := unescaped_password("REDIS_URL"):
        yield misread
    elif url.scheme == "unix":
        yield _try(f"Redis at {url.path}")
    else:
        yield _try(f"Redis at {url.hostname}, port {url.port or 6379}")


def _try(place: str) -> Finding:
    try:
        with redis.Redis.from_url(
            settings.REDIS_URL,
            socket_connect_timeout=PATIENCE_SECONDS,
            socket_timeout=PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        ) as client:
            client.ping()
            if _passes_a_message(client):
                return ok(f"{place} answers, and passes messages on.")
            why = "one that was published never arrived"
    except redis.AuthenticationError:
        return problem(f"{place} refuses the login.", "Correct the password in REDIS_URL.")
    except redis.ResponseError as error:
        why = reason(error)
    except (redis.RedisError, OSError) as error:
        return problem(
            f"Can't reach {place}: {reason(error)}.",
            "Start Redis, or correct REDIS_URL. Until then, moves reach other processes late.",
        )
    except (TypeError, ValueError):
        return problem("REDIS_URL has an option that is not understood.", "Correct what follows ?.")
    return problem(
        f"{place} answers, but passes no messages on: {why}.",
        "Use a Redis, and a user, that may PUBLISH and SUBSCRIBE on every channel.",
    )


def _passes_a_message(client: redis.Redis) -> bool:
    channel = f"doctor.{secrets.token_hex(8)}"
    with client.pubsub() as listener:
        listener.subscribe(channel)
        listener.get_message(timeout=PATIENCE_SECONDS)  # That it has subscribed.
        client.publish(channel, "hello")
        return listener.get_message(timeout=PATIENCE_SECONDS) is not None
