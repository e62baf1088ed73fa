"""The arena's keys and touch controls, judged by the input that they send."""

import pytest
from playwright.sync_api import expect

from tests.browser.arena import Fingers
from tests.browser.arena_stage import Staged
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.looking import MISPLACED
from tests.browser.reach import notched_screens

STILL = {"x": 0, "z": 0, "block": False}
DIAGONAL = 0.5**0.5
HELD = {
    "KeyW": {"z": -1},
    "ArrowDown": {"z": 1},
    "KeyA": {"x": -1},
    "ArrowRight": {"x": 1},
    "KeyL": {"block": True},
    "KeyS+KeyD": {"x": DIAGONAL, "z": DIAGONAL},
    "ArrowUp+ArrowLeft": {"x": -DIAGONAL, "z": -DIAGONAL},
}


def inputs(line):
    return [sent for sent in line.sent if sent["type"] == "input"]


def expect_held(line, **held):
    wanted = pytest.approx(STILL | held, abs=0.01)
    line.until(
        lambda: inputs(line) and {key: inputs(line)[-1][key] for key in STILL} == wanted, held
    )


def expect_strikes(line, kind, count):
    line.until(lambda: sum(sent[kind] for sent in inputs(line)) >= count, kind)


def test_rule_23_keys_move_strike_block_and_mute(in_lobby):
    ada, line = in_lobby()
    keyboard = ada.page.keyboard
    for keys, held in HELD.items():
        for key in keys.split("+"):
            keyboard.down(key)
        expect_held(line, **held)
        for key in keys.split("+"):
            keyboard.up(key)
        expect_held(line)
    for key, kind in {"KeyJ": "attack", "KeyK": "skill"}.items():
        keyboard.press(key)
        expect_strikes(line, kind, 1)

    keyboard.down("KeyD")
    expect_held(line, x=1)
    ada.page.evaluate("() => dispatchEvent(new Event('blur'))")
    expect_held(line)

    keyboard.press("KeyM")
    keyboard.press("Escape")
    expect(ada.dialog.get_by_role("switch", name="Sound")).not_to_be_checked()
    keyboard.press("Escape")
    expect(ada.dialog).to_be_hidden()

    line.sent.clear()
    keyboard.press("Enter")
    keyboard.type("walk, jump\n")
    expect(ada.chat_lines.last).to_contain_text("walk, jump")
    assert not any(sent[key] for sent in inputs(line) for key in [*STILL, "attack", "skill"])


def test_rule_24_a_floating_stick_and_four_buttons(in_lobby):
    ada, line = in_lobby(PHONE)
    fingers = Fingers(ada.page)

    fingers.put(0, 90, 500)
    for (across, down), held in {
        (30, 0): {"x": 0.5},
        (8, 0): {},
        (0, -10): {"z": -1 / 6},
        (200, 0): {"x": 1},
    }.items():
        fingers.put(0, 90 + across, 500 + down)
        expect_held(line, **held)
    for action, kind in {"melee": "attack", "skill": "skill"}.items():
        fingers.put_on(1, ada.pad(action))
        fingers.lift(1)
        expect_strikes(line, kind, 1)
    fingers.put_on(1, ada.pad("block"))
    expect_held(line, x=1, block=True)
    fingers.cancel()
    expect_held(line)

    ada.tap(ada.pad("sound"))
    expect(ada.pad("sound")).not_to_be_checked()

    Staged(line, rivals=7, duration_seconds=60).you.skill_cooldown = 30
    expect(ada.pad("skill")).to_have_attribute("data-cooling", "")
    expect(ada.pad("melee")).not_to_have_attribute("data-cooling", "")
    parts = ada.page.locator(".hud .plate, .stick, .pad")
    ada.resize(*SMALL_PHONE)
    assert parts.evaluate_all(MISPLACED) == []
    for width, height in notched_screens(ada):
        ada.resize(width, height)
        assert parts.evaluate_all(MISPLACED) == []
        melee, skill, block, sound = (pad.bounding_box() for pad in ada.page.locator(".pad").all())
        assert melee["x"] > width * 0.7
        assert melee["y"] > height * 0.6
        assert skill["y"] + skill["height"] < melee["y"]
        assert block["x"] + block["width"] < melee["x"]
        assert sound["x"] + sound["width"] / 2 == width / 2


def test_rule_24_touch_can_be_asked_for(in_lobby):
    ada, line = in_lobby(DESKTOP, "?touch=1")

    ada.page.mouse.move(200, 400)
    ada.page.mouse.down()
    ada.page.mouse.move(200, 460)

    expect_held(line, z=1)
    expect(ada.page.locator(".key-hints")).to_be_hidden()
