"""What the commands that play games have in common."""

from collections.abc import Iterable

from django.core.management.base import CommandError

from game.engines.core import quoted

INTERRUPTED = 130
"""The exit status that a shell gives for Ctrl-C."""


def read_rule_flags(flags: Iterable[str]) -> dict[str, str]:
    """Each `--rule KEY=VALUE`, not yet checked against a game's options."""
    given = {}
    for flag in flags:
        key, equals, value = flag.partition("=")
        if not equals:
            raise CommandError(f"--rule takes KEY=VALUE, not {quoted(flag)}.")
        given[key.strip().lower()] = value
    return given
