"""Findings in words: in color and wrapped on a terminal, and one to a line anywhere else."""

from collections import Counter
from collections.abc import Iterable

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from .findings import Finding, Level

STYLES = {Level.OK: "green", Level.WARNING: "yellow", Level.PROBLEM: "bold red"}
MARGIN = 11


def show(console: Console, subject: str, findings: Iterable[Finding]) -> None:
    console.print(Text(subject, style="bold"))
    for finding in findings:
        _line(console, Text(f"  {finding.level}", style=STYLES[finding.level]), finding.fact)
        if finding.fix:
            _line(console, Text(), f"Fix: {finding.fix}")


def summary(findings: Iterable[Finding]) -> str:
    counts = Counter(finding.level for finding in findings)
    problems, warnings = (
        f"{counts[level] or 'no'} {level}{'' if counts[level] == 1 else 's'}"
        for level in (Level.PROBLEM, Level.WARNING)
    )
    return f"Found {problems} and {warnings}."


def _line(console: Console, label: Text, words: str) -> None:
    words = words.encode(console.encoding, "replace").decode(console.encoding)
    if console.is_terminal:
        row = Table.grid(Column(width=MARGIN), Column(overflow="fold"))
        row.add_row(label, Text(words))
        console.print(row)
    else:
        console.out(f"{label.plain:<{MARGIN}}{words}", highlight=False)
