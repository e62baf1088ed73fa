"""Every game's cases, through the `replay` command."""

import json
from pathlib import Path

import pytest

from tests.support.server import run_command

CASES = {
    f"{path.stem}: {case['name']}": case
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    files = [folder / f"{number}.json" for number in range(len(CASES))]
    for file, case in zip(files, CASES.values(), strict=True):
        file.write_text(json.dumps(case["record"]), encoding="utf-8")
    ended = run_command("replay", *files)
    assert (ended.returncode, ended.stderr) == (1, ""), "some cases are refusals"
    return dict(zip(CASES, map(json.loads, ended.stdout.splitlines()), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_a_case_replays_as_expected(printed, name):
    result, expected = printed[name], {"position": {}, **CASES[name]["expect"]}
    position = {key: result["position"][key] for key in expected["position"]}
    assert {**{key: result.get(key) for key in expected}, "position": position} == expected
    assert result["ok"] or result["error"]
