"""Keeps tokens and hands out of messages that libraries and exceptions word for themselves."""

import re
import traceback

HIDDEN = "[hidden]"
LONGEST_REASON = 300
_WORD = r"""[^\s'"<>]+"""
SECRETS = re.compile(
    "|".join(
        rf"(?:({before}){secret})"
        for before, secret in (
            (r"/(?:seat|rule-sets|email/confirm|password/reset)/", _WORD),
            (r"\?", _WORD),
            (r"\b[Bb]earer[ .]", _WORD),
            (r"://[^\s:/@]*:", r"[^\s/]+(?=@)"),
        )
    )
)


def without_secrets(text: str) -> str:
    """Less the secret parts of links, query strings, bearer tokens and passwords in addresses."""
    return SECRETS.sub(lambda found: f"{found[found.lastindex or 0]}{HIDDEN}", text)


def traceback_of(error: BaseException) -> str:
    """The error first, then whatever led to it."""
    errors = [error]
    for one in errors:
        cause = one.__cause__ or (None if one.__suppress_context__ else one.__context__)
        members = one.exceptions if isinstance(one, BaseExceptionGroup) else ()
        errors += [other for other in (cause, *members) if other and other not in errors]
    return "\nCaused by:\n".join(map(_described, errors))


def summary(error: BaseException) -> str:
    """An engine's error may quote cards, and after its first line Postgres quotes whole rows."""
    modules = (
        frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)
    )
    is_from_engine = any(name.startswith("game.engines") for name in modules)
    reason = HIDDEN if is_from_engine else str(error).partition("\n")[0][:LONGEST_REASON]
    return f"{type(error).__name__}: {without_secrets(reason)}"


def _described(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{summary(error)}"
