"""The arena's figures and its sound, on a bare page that draws nothing."""

import json
from itertools import combinations

import pytest
from django.contrib.staticfiles import finders

from game.engines.arena import CONSTANTS, HEROES
from tests.browser.ears import WATCH_AUDIO

KINDS = [*HEROES, "orc"]
PARTS = {"body", "head", "leftArm", "rightArm", "leftLeg", "rightLeg", "back", "weapon"}
IMPORTS = {
    "three": "./vendor/three/three.module.js",
    "arena/": "./js/arena/",
    "site/": "./js/site/",
}

POSE_FIGURES = """async () => {
  const { Box3, Color, Vector3 } = await import("three");
  const { createFigure } = await import("arena/figures/figure.js");
  // Figures then breathe in step, and can be compared.
  Math.random = () => 0.5;
  const meshes = ({ root }) => root.getObjectsByProperty("isMesh", true);
  const hue = (color) => color.getHSL({}, "srgb").h;

  window.build = (kind, color) => {
    const figure = createFigure(kind, color);
    const paints = meshes(figure).flatMap(({ geometry: { attributes: { color } } }) =>
      Array.from({ length: color.count }, (_, at) => new Color().fromBufferAttribute(color, at)));
    const worn = paints.filter((paint) => Math.abs(hue(paint) - hue(new Color(color))) < 0.002);
    const { min, max } = new Box3().setFromObject(figure.root, true);
    return {
      parts: meshes(figure).filter((part) => part.castShadow).map((part) => part.name),
      materials: new Set(meshes(figure).map((part) => part.material)).size,
      shares: meshes(createFigure(kind, color)).every(
        (part, at) => part.geometry === meshes(figure)[at].geometry),
      triangles: paints.length / 3,
      worn: worn.length / paints.length,
      sole: min.y,
      headroom: figure.height - max.y,
    };
  };

  window.act = (kind, steps, frames) => {
    const figure = createFigure(kind, "#ffd54f");
    for (const { play, seconds, ...state } of steps) {
      if (play) figure.play(play);
      for (let frame = 0; frame < frames; frame++) figure.update(seconds / frames, state);
    }
    const middle = (part) => new Box3().setFromObject(part).getCenter(new Vector3()).toArray();
    figure.root.updateMatrixWorld();
    const parts = meshes(figure).map((part) => [part.name, middle(part)]);
    return { ...Object.fromEntries(parts), glow: meshes(figure)[0].material.emissive.toArray() };
  };
}"""

# A cue's recipe is looked up once each time that it is played.
LISTEN = """async () => {
  const { CUES } = await import("arena/sound/cues.js");
  const { Sound } = await import("arena/sound/sound.js");
  window.heard = [];
  for (const [cue, voices] of Object.entries(CUES)) {
    Object.defineProperty(CUES, cue, { get: () => heard.push(cue) && voices });
  }
  window.sound = new Sound();
  // The audio clock stands still during each step, and all has died away by the next.
  let now = 0;
  Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => now });
  window.step = (method, ...given) => {
    now += 2;
    sound[method](...given);
    return heard.splice(0);
  };
}"""

RENDER = """async () => {
  const { CUES } = await import("arena/sound/cues.js");
  const { Mixer } = await import("arena/sound/mixer.js");
  const RATE = 22050;
  const peak = async (volume, seconds, cues) => {
    const audio = new OfflineAudioContext(2, (0.2 + seconds) * RATE, RATE);
    const mixer = new Mixer(audio, volume);
    // A new limiter takes a moment to open.
    audio.suspend(0.2).then(() => {
      for (const [cue, level] of cues) mixer.play(cue, level);
      audio.resume();
    });
    const samples = (await audio.startRendering()).getChannelData(0);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  };
  const names = Object.keys(CUES);
  const cues = {};
  for (const cue of names) cues[cue] = await peak(1, 0.3, [[cue, 1]]);
  return {
    cues,
    pad: await peak(1, 2.5, []),
    halfPad: await peak(0.5, 2.5, []),
    brawl: await peak(1, 1, names.flatMap((cue) => [[cue, 1], ...Array(11).fill([cue, 0.6])])),
  };
}"""

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); },
})"""

YOU, NEAR, FAR = 1, 2, 3
VIEW = {
    "players": [
        {"id": YOU, "hero": "knight", "x": 0, "z": 0},
        {"id": NEAR, "hero": "mage", "x": -3, "z": 0},
        {"id": FAR, "hero": "demon", "x": 28, "z": 0},
    ]
}


@pytest.fixture
def page(visit):
    def serve(route):
        if name := route.request.url.partition("/bare/")[2]:
            route.fulfill(path=finders.find(name))
        else:
            markup = f'<script type="importmap">{json.dumps({"imports": IMPORTS})}</script>'
            route.fulfill(body=f'<link rel="icon" href="data:,">{markup}', content_type="text/html")

    page = visit().page
    page.route("**/bare/**", serve)
    page.add_init_script(WATCH_AUDIO)
    page.goto("/bare/")
    return page


def act(page, kind, *steps, frames=1):
    """Where each part is, and how the figure glows, after these steps."""
    return page.evaluate("(given) => act(...given)", [kind, steps, frames])


def gap(one, other, *parts):
    pairs = (zip(one[part], other[part], strict=True) for part in parts or one)
    return max(abs(a - b) for pair in pairs for a, b in pair)


def event(kind, player=YOU, by=None, x=0):
    return {"kind": kind, "player": player, "by": by, "x": x, "z": 0}


def hear(page, *events):
    return page.evaluate("(given) => step('hear', ...given)", [events, VIEW, YOU])


def follow(page, phase, countdown=0, winner=None):
    view = {"phase": phase, "countdownMs": countdown, "standings": [{"id": winner, "won": True}]}
    return page.evaluate("(view) => step('follow', view)", view)


def wait_for_audio(page, state):
    page.wait_for_function("(state) => window.audio?.state === state", arg=state)


def start_audio(page):
    page.keyboard.press("j")
    wait_for_audio(page, "running")


def test_rule_26_each_figure_is_built_in_code_and_each_motion_moves_it(page):
    page.evaluate(POSE_FIGURES)
    for kind in KINDS:
        figure = page.evaluate("(given) => build(...given)", [kind, f"#{CONSTANTS['colors'][2]}"])
        assert sorted(figure["parts"]) == sorted(PARTS), kind
        assert (figure["materials"], figure["shares"]) == (1, True), kind
        assert figure["triangles"] < 2000, kind
        assert (figure["worn"] > 0.05) is (kind != "orc"), kind
        assert abs(figure["sole"]) < 0.06, kind
        assert -0.1 < figure["headroom"] < 0.3, kind

        soon, later = {"seconds": 0.15}, {"seconds": 1}
        idle, rested = act(page, kind, soon), act(page, kind, soon, later)
        assert gap(idle, rested) > 0.01, kind
        poses = {"idle": idle}
        for motion in ("attack", "skill", "hit", "spawn"):
            steps = soon | {"play": motion}, later
            poses[motion] = act(page, kind, steps[0])
            assert act(page, kind, *steps) == rested, (kind, motion)
        for state in ("moving", "blocking", "dead"):
            steps = soon | {state: True}, later
            poses[state] = act(page, kind, steps[0])
            assert gap(poses[state], act(page, kind, steps[0], frames=30)) < 0.001, (kind, state)
            assert gap(act(page, kind, *steps), rested) < 0.001, (kind, state)
        for one, other in combinations(poses, 2):
            assert gap(poses[one], poses[other], *PARTS) > 0.1, (kind, one, other)

        fallen = act(page, kind, later | {"dead": True})
        assert fallen["head"][1] < 0.6 * idle["head"][1], kind
        assert fallen == act(page, kind, {"seconds": 5, "dead": True, "moving": True}), kind

    skills = [act(page, hero, soon | {"play": "skill"}) for hero in HEROES]
    assert all(gap(one, other, "rightArm") > 0.1 for one, other in combinations(skills, 2))
    assert idle["glow"] == [0, 0, 0]
    assert min(poses["hit"]["glow"]) > 0
    assert min(act(page, "mage", later | {"immune": True})["glow"]) > 0
    red, green, blue = act(page, "mage", later | {"gilded": True})["glow"]
    assert red > green > 10 * blue


def test_rule_31_every_cue_is_heard_over_a_quiet_pad_and_a_brawl_does_not_clip(page):
    peaks = page.evaluate(RENDER)
    assert 0.01 < peaks["pad"] < 0.06
    assert peaks["halfPad"] == pytest.approx(peaks["pad"] / 2)
    assert {cue: peak for cue, peak in peaks["cues"].items() if peak < 2 * peaks["pad"]} == {}
    assert max(*peaks["cues"].values(), peaks["brawl"]) < 1


def test_rule_31_the_match_is_heard_from_the_first_gesture(page):
    page.evaluate(LISTEN)
    assert hear(page, event("orb")) == []
    assert page.evaluate("() => window.audio") is None
    start_audio(page)

    assert hear(page, event("skill", FAR, x=28)) == []
    assert hear(page, event("skill", NEAR, x=-3), event("skill")) == ["knight", "mage"]
    yours = {
        "orb": "pickup",
        "speed": "powerUp",
        "melee": "swing",
        "hurt": "hurt",
        "blocked": "block",
        "death": "death",
    }
    crowd = [event("absorbed", NEAR, x=-3)] * 11
    assert hear(page, *crowd, *map(event, yours)) == list(yours.values())
    assert hear(page, *[event("enemy_hurt", None, by=YOU)] * 4) == ["hit"]

    assert follow(page, "game_over") == []
    assert follow(page, "countdown", 3000) == ["tick"]
    assert follow(page, "countdown", 2050) == []
    assert follow(page, "countdown", 2000) == ["tick"]
    assert follow(page, "playing") == ["go"]
    assert follow(page, "game_over", winner=NEAR) == ["gameOver"]
    assert follow(page, "playing") + follow(page, "game_over", winner=YOU) == ["victory"]

    near, far = page.evaluate(
        """async (given) => (await import("arena/sound/earshot.js")).inEarshot(...given)""",
        [[event("melee", NEAR, x=-3), event("melee", FAR, x=12)], VIEW, YOU],
    )
    assert 1 > near["level"] > far["level"] > 0
    assert near["pan"] < 0 < far["pan"]

    page.evaluate("() => audio.suspend()")
    assert hear(page, event("spawn")) == []
    start_audio(page)
    page.evaluate(HIDE, True)
    assert hear(page, event("spawn")) == []
    wait_for_audio(page, "suspended")
    page.evaluate(HIDE, False)
    wait_for_audio(page, "running")
    assert hear(page, event("spawn")) == ["spawn"]


def test_rule_31_mute_and_volume_persist(page):
    def settings():
        return page.evaluate("() => [sound.muted, sound.volume]")

    def come_back():
        page.reload()
        page.evaluate(LISTEN)

    page.evaluate(LISTEN)
    assert settings() == [False, 0.5]
    start_audio(page)
    page.evaluate("() => void Object.assign(sound, { muted: true, volume: 0 })")
    assert hear(page, event("orb")) == []
    wait_for_audio(page, "suspended")

    come_back()
    assert settings() == [True, 0]
    page.keyboard.press("j")
    assert page.evaluate("() => window.audio") is None
    page.evaluate("() => { sound.muted = false; localStorage['arena-volume'] = 'loud'; }")
    wait_for_audio(page, "running")
    come_back()
    assert settings() == [False, 0.5]

    page.add_init_script(DENY_STORAGE)
    come_back()
    page.evaluate("() => void Object.assign(sound, { muted: true, volume: 7 })")
    assert settings() == [True, 1]
