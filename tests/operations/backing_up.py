"""What the tests of `backup` and `restore` share."""

import gzip
import json
import subprocess
from pathlib import Path

from tests.support.server import COMMAND, run_command, site_environment

# The site of tests/project/before_history, unmigrated, in the first format. Never make it again.
OLD_BACKUP = Path(__file__).parent / "format_1.jsonl.gz"


def succeed(*arguments, **variables):
    ended = run_command(*arguments, **variables)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def refusal(*arguments, **variables):
    """The one line with which the command declines."""
    ended = run_command(*arguments, **variables)
    assert ended.returncode == 1, ended.stdout + ended.stderr
    (line,) = ended.stderr.splitlines()
    return line


def piped(*arguments, **variables):
    return subprocess.Popen(
        [*COMMAND, *arguments],
        env=site_environment(**variables),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


def lines_of(backup):
    return [json.loads(line) for line in gzip.decompress(backup).splitlines()]


def packed(lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())


def rows_of(backup):
    """Each table's rows, as dicts."""
    tables = {}
    for line in lines_of(backup)[1:-1]:
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["name"], [])
        else:
            rows.append(dict(zip(columns, line, strict=True)))
    return tables
