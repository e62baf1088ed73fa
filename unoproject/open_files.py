"""Many systems start a program with room for 256 or 1,024 open files, and allow far more."""

import sys


def allow(count: int) -> bool:
    """Whether this process may now have so many open."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY and soft < count:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
            except (ValueError, OSError, OverflowError):
                return False
    return True


def allow_up_to(count: int) -> None:
    while not allow(count):
        count //= 2
