"""Records as people type them and Windows saves them: read rightly, or refused with the cause."""

import codecs
import json
from hashlib import sha256
from pathlib import Path

import pytest

from game.engines.catalog import GAMES
from game.engines.core import shuffled
from game.engines.replay import replay

PLAYED = Path(__file__).with_name("records") / "uno-played.json"
TYPED = """{"format": 1, "game": "uno", "rules": {"stacking": "same", "target": 100},
 "setup": {"hands": ["RD G1 W", "GD G3 G4"], "draw": "Y1 Y2 Y3 Y4", "discard": "R5"},
 "moves": ["0 play RD", "1 play GD", "0 draw", "1 play G3 uno", "0 play W blue"]}
"""
POSITION = {
    "hands": [["G1", "Y1", "Y2", "Y3", "Y4"], ["G4"]],
    "top": "W",
    "color": "blue",
    "direction": 1,
    "pending": 0,
    "draw_count": 0,
    "turn": 1,
    "scores": [0, 0],
    "round_winner": None,
    "winners": [],
    "legal": [[], ["draw"]],
}


def edited(old, new, encoding="utf-8"):
    assert old in TYPED
    return TYPED.replace(old, new, 1).encode(encoding)


def with_setup(members):
    return edited('"discard": "R5"', members)


def played(**changes):
    return json.dumps({**json.loads(PLAYED.read_bytes()), **changes}).encode()


HARMLESS = {
    "nothing": TYPED.encode(),
    "a byte order mark": TYPED.encode("utf-8-sig"),
    "CRLF": TYPED.replace("\n", "\r\n").encode(),
    "UTF-16 from PowerShell": codecs.BOM_UTF16_LE + TYPED.encode("utf-16-le"),
    "big-endian UTF-16": codecs.BOM_UTF16_BE + TYPED.encode("utf-16-be"),
    "UTF-16 with no mark": TYPED.encode("utf-16-le"),
    "a note in Windows-1252": edited("{", '{"note": "Zoë’s", ', "cp1252"),
    "a note in GBK": edited("{", '{"note": "小明赢了", ', "gbk"),
    "upper case": TYPED.upper().encode(),
    "lower case": TYPED.lower().encode(),
    "extra spaces": TYPED.replace(" ", "   ").replace('"', ' " ').encode(),
    "tabs": TYPED.replace(" ", "\t").encode(),
    "no-break and Chinese spaces": edited("RD G1 W", "RD\u00a0G1\u3000W"),
    "commas between cards": edited("RD G1 W", "RD, G1,W"),
    "a hand as a list": edited('"RD G1 W"', '["RD", "G1", "W"]'),
    "unknown top-level keys": edited("{", '{"by": 1, "by": {"moves": 2}, "move": [], '),
    "a number in quotes": edited("100", '"100"'),
    "whole numbers with a point": edited("100", "100.0").replace(b": 1,", b": 1.0,"),
    "defaults spelled out": with_setup('"discard": "R5", "turn": 0, "color": null'),
    "padding to exactly 5 MB": TYPED.encode().ljust(5_000_000),
}


@pytest.mark.parametrize("change", HARMLESS)
def test_this_changes_nothing(change):
    assert replay(HARMLESS[change]) == {"ok": True, "position": POSITION}


# Each key is part of the error that its file must get.
UNREADABLE = {
    "is empty": b" \r\n",
    "5 MB": TYPED.encode().ljust(5_000_001),
    "Save it again as UTF-8": TYPED.encode("utf-16")[:-1],
    "one JSON object": b"[]",
    "nested too deeply": b"[" * 100_000,
    "too many digits": edited("100", "9" * 5000),
    "line 4, column 1: Extra data": TYPED.encode() * 2,
    "remove the comma": edited('blue"]', 'blue", ]'),
    "straight double quotes": edited('"uno"', "“uno”"),
    "no comments": edited("\n", " // ours\n"),
    "Unknown format 2": edited('"format": 1', '"format": 2'),
    "Unknown format true": edited('"format": 1', '"format": true'),
    'no "format"': edited('"format": 1,', ""),
    'no game "chess"': edited('"uno"', '"chess"'),
    'no option "stack"': edited("stacking", "stack"),
    'stacking can\'t be "yes". It takes off, same, up, any': edited("same", "yes"),
    "jump_in can't be 1": edited('"target": 100', '"jump_in": 1'),
    "target can't be true": edited("100", "true"),
    "target can't be 5001": edited("100", "5001"),
    "target can't be 99.5": edited("100", "99.5"),
    'target can\'t be "1.000"': edited("100", '"1.000"'),
    '"stacking" is given twice': edited('"target": 100', '"Stacking": "off"'),
    '"moves" is given twice': edited("{", '{"moves": [], '),
    'Is "move" misspelled': edited('"moves"', '"move"'),
    '"moves" must be a list': played(moves="0 draw"),
    '"rules" must be an object': played(rules="party"),
    'no card "G10"': edited("G1", "G10"),
    'no card "G1W"': edited("G1 W", "G1W"),
    "3 copies of G3": edited("Y1 Y2", "G3 g3"),
    "2 copies of R0": edited("Y1 Y2", "R0 R0"),
    'no key "discards"': with_setup('"discards": "R5"'),
    "needs a discard, or a dealer": with_setup('"turn": 0'),
    '"turn" takes a whole number from 0 to 1': with_setup('"discard": "R5", "turn": 2'),
    "direction is 1 or -1": with_setup('"discard": "R5", "direction": 0'),
    "one number for each of 2 seats": with_setup('"discard": "R5", "scores": [1]'),
    "can't be blue with R5 on top": with_setup('"discard": "R5", "color": "blue"'),
    "needs the color that was named": with_setup('"discard": "W4"'),
    "the first card decides turn": with_setup('"dealer": 1, "turn": 1'),
    "at least one card": edited("RD G1 W", ""),
    "2 to 10 players": edited('"RD G1 W", ', ""),
    "exactly four players": edited('"target": 100', '"partners": true'),
    "a setup, or else players and a seed": edited('"setup"', '"set-up"'),
    "The seed must be": played(seed=12),
    "players must be names": played(players=[1, 2]),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_record_names_the_cause(cause):
    result = replay(UNREADABLE[cause])
    assert (result["ok"], sorted(result)) == (False, ["error", "ok"])
    assert cause in result["error"]


BAD_LINES = {
    '"play GD"': "not a move line",
    '""': "not a move line",
    '"-1 draw"': "not a move line",
    '[1, "draw"]': "not a move line",
    '"1 draw 2"': "not a move",
    '"1 play GD, 0 draw"': "not a move",
    '"1 play GD G3"': 'no color "g3"',
    '"1 play G+2"': 'no card "G+2"',
    '"deal"': "ends with its round",
}


@pytest.mark.parametrize(("line", "cause"), BAD_LINES.items())
def test_a_bad_line_stops_the_replay_at_the_position_before_it(line, cause):
    result = replay(edited('"1 play GD"', line))
    assert (result["ok"], result["refused"], result["position"]["top"]) == (False, 1, "RD")
    assert cause in result["error"]


def test_a_shuffle_orders_by_sha256_of_seed_count_and_position():
    expected = sorted(range(108), key=lambda at: sha256(f"abc:2:{at}".encode()).hexdigest())
    assert shuffled(range(108), "abc", 2) == expected


@pytest.mark.parametrize("slug", GAMES)
def test_a_saved_match_replays_to_the_same_end_for_ever(slug):
    """Its deals and reshuffles are pinned. If this fails, people's downloads have broken too."""
    data = PLAYED.with_name(f"{slug}-played.json").read_bytes()
    record = json.loads(data)
    shouted = json.dumps(record | {"seed": record["seed"].upper()}).encode()
    assert replay(data) == replay(shouted) == {"ok": True, "position": record["ends_in"]}
    assert record["ends_in"]["winners"]


def test_a_round_is_dealt_only_by_a_deal_line():
    moves = json.loads(PLAYED.read_bytes())["moves"]
    at = moves.index("deal")
    result = replay(played(moves=moves[:at] + moves[at + 1 :]))
    assert (result["refused"], result["error"]) == (at, "The round is over.")
