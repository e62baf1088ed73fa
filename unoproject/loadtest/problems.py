"""What ends a load test, or one room's part in it."""

LIFT_THE_LIMITS = "Start the server with RATE_LIMITS=off to lift its rate limits."


class Problem(Exception):
    """Its text is one line for the person who runs the command."""


class ShutOut(Problem):
    """The server closed a socket with a code after which connecting again would not help."""

    def __init__(self, code: int, *, is_forgotten: bool) -> None:
        super().__init__(f"The server shut a player out of a room, with close code {code}.")
        self.code = code
        self.is_forgotten = is_forgotten
        """Whether a player came back to find that the room, or the player, is unknown."""


def one_line(text: object) -> str:
    """Another machine's words, made safe for a terminal."""
    printable = "".join(char if char.isprintable() else " " for char in str(text))
    return " ".join(printable.split())[:200]


def cause(error: BaseException) -> str:
    reason = getattr(error, "reason", None)
    if isinstance(reason, BaseException):
        return cause(reason)
    return one_line(getattr(error, "strerror", None) or error).rstrip(".") or type(error).__name__
