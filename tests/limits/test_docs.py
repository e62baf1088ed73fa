"""docs/limits.md says what the code does."""

from django.conf import settings

from game.limits import rates
from tests.support import ROOT

LIMITS = [value for value in vars(rates).values() if isinstance(value, rates.Limit)]


def table_under(heading):
    """The rows of the section's first table."""
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    table = page.partition(f"## {heading}\n")[2].partition("\n|")[2].partition("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def test_every_bucket_is_listed_with_its_rate():
    assert table_under("Rates") == [
        ["" if place else limit.name, per, str(rate.burst), str(rate.per_minute)]
        for limit in LIMITS
        for place, (per, rate) in enumerate(limit.rates.items())
    ]


def test_every_limit_is_listed_with_its_refusal():
    listed = [(name, says) for name, _, says in table_under("What counts, and what a refusal says")]
    assert listed == [(limit.name, limit.refusal % {"seconds": "N"}) for limit in LIMITS]


def test_every_size_and_time_is_listed():
    assert [row[1] for row in table_under("Sizes and times")] == [
        f"{settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE // 1024} KB",
        f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024} KB",
        f"{settings.REQUEST_SECONDS} s",
        f"{settings.RESPONSE_SECONDS} s",
        f"{settings.MAX_UNSENT_BYTES // 1024} KB",
        f"{settings.MAX_QUEUED_FRAMES} frames",
    ]
