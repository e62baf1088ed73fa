"""The arena's world, checked on its scene graph. Software WebGL is slow, so little is drawn."""

import math
from pathlib import Path

import pytest

from tests.browser.chromium import Visitors

STUDIO = Path(__file__).with_name("scene_studio.js").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def page(browser, server):
    """The arena's page with its modules and constants, but without its own program running."""
    visitors = Visitors(browser, server)
    page = visitors().page
    page.route("**/arena/main.*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("/arena/?quality=low")
    page.evaluate(STUDIO)
    yield page
    assert visitors.close() == []


@pytest.fixture
def run(page):
    return lambda body, given=None: page.evaluate(f"async (given) => {{ {body} }}", given)


def strongest(rgb):
    return "rgb"[rgb.index(max(rgb))]


def test_rule_25_the_camera_follows_from_7_up_and_10_back_and_never_orbits(run):
    degrees, first, second = run("""
        const { camera, players, step } = posed({ x: 3, z: -4 });
        const stance = () => [camera.position.toArray(), camera.quaternion.toArray()];
        const first = stance();
        Object.assign(players[0], { x: -20, z: 9, faceX: 1, faceZ: 0 });
        step(5);
        return [camera.fov, first, stance()];""")
    assert degrees == 60
    assert first[0] == pytest.approx([3, 7, 6])
    assert second[0] == pytest.approx([-20, 7, 19])
    assert first[1] == pytest.approx(second[1])


def test_rule_25_easing_is_the_same_at_any_frame_rate_and_adds_no_lag_to_a_figure(run):
    coarse, fine = run("""
        return [1, 12].map((frames) => {
          const { stage, camera, players, step } = posed({});
          Object.assign(players[0], { x: 2, faceX: 1, faceZ: 0 });
          for (let frame = 0; frame < frames; frame++) step(0.1 / frames);
          const { position, rotation } = stage.cast.players.get(1).figure.root;
          return [camera.position.x, rotation.y, position.x];
        });""")
    camera, turned, figure = coarse
    assert fine == pytest.approx(coarse)
    assert 0 < camera < figure == 2
    assert 0 < turned < math.pi / 2


def test_rule_25_a_figure_snaps_on_a_jump_over_4(run):
    stride, jump = run("""
        return [4, 4.1].map((x) => {
          const { stage, players, step } = posed({});
          Object.assign(players[0], { x, faceX: 1, faceZ: 0 });
          step(0.001);
          return stage.cast.players.get(1).figure.root.rotation.y;
        });""")
    assert stride < 0.1
    assert jump == pytest.approx(math.pi / 2)


def test_rule_25_an_upright_phone_stands_back_along_the_same_line_to_see_a_whole_nova(run):
    (_, up, back), edge = run("""
        const { stage, camera, step } = posed({});
        stage.resize(390, 844, 1);
        step(5);
        camera.updateMatrixWorld();
        return [camera.position.toArray(), new three.Vector3(5, 0, 0).project(camera).x];""")
    assert up / back == pytest.approx(7 / 10)
    assert edge < 1


def test_rule_25_a_watcher_follows_their_choice(run):
    followed = run("""
        const { camera, sight, step } = posed({ x: 1 }, { x: 2 });
        Object.assign(sight, { you: null, follow: 2 });
        step(5);
        return camera.position.x;""")
    assert followed == pytest.approx(2)


def test_rule_26_the_world_is_grass_translucent_walls_9_trees_and_10_rocks_with_no_files(run):
    world = run("""
        const { ROCKS } = await import("arena/scene/world/props.js");
        const fetched = () => performance.getEntriesByType("resource").length;
        const before = fetched();
        const { root, walls, trees } = posed({}).stage.meadow;
        root.updateMatrixWorld();
        const heightOf = (name, [x, z]) =>
          new three.Raycaster(new three.Vector3(x, 9, z), new three.Vector3(0, -1, 0))
            .intersectObject(root.getObjectByName(name))[0].point.y;
        await nextFrame();
        return {
          trees: trees.root.children.length,
          rocks: ROCKS.map((spot) => heightOf("rocks", spot)),
          grass: [[0, 0], [-30, -30], [30, 30]].map((spot) => heightOf("grass", spot)),
          walls: [walls.material.transparent, new three.Box3().setFromObject(walls).max.x],
          files: fetched() - before,
        };""")
    assert (world["trees"], len(world["rocks"]), world["files"]) == (9, 10, 0)
    assert all(0 < height < 1 for height in world["rocks"])
    assert world["grass"] == pytest.approx([0, 0, 0], abs=1e-6)
    assert world["walls"] == [True, pytest.approx(30.5, abs=0.5)]


def test_rule_26_a_tree_turns_see_through_rather_than_hide_a_player(run):
    behind, in_front = run("""
        const { stage, players, step } = posed({});
        const [tree] = stage.meadow.trees.root.children;
        return [-3, 3].map((offset) => {
          Object.assign(players[0], { x: tree.position.x, z: tree.position.z + offset });
          step(5);
          return tree.material.opacity;
        });""")
    assert behind < 0.4
    assert in_front == pytest.approx(1)


def test_rule_28_a_player_has_their_color_and_a_tag_with_their_name_and_hp(run):
    text, rings, pointers = run("""
        const { text, marks } = posed(
          { name: "Ada", hp: 85, x: 4 }, { name: "<b>小明</b>", hp: 5, color: "#4fc3f7" });
        const near = (shape) => marks().filter((mark) => mark.shape === shape && !mark.place[2]);
        return [text(), near("ring").map((ring) => ring.rgb), near("pointer")];""")
    assert text == "<b>小明</b>5Ada85"
    assert rings == [[0x4F, 0xC3, 0xF7], [0xFF, 0x8A, 0x65]]
    assert [pointer["place"][0] for pointer in pointers] == [4]


def test_rule_28_in_a_crowd_the_nearest_tag_is_read_and_yours_always(run):
    crowded, parted = run("""
        const { players, text, step } = posed({ z: -0.2 }, { x: 0.3 }, { x: 5 }, { x: 5, z: 0.2 });
        const names = () => (step(1), step(1), text().match(/P\\d/g));
        const crowded = names();
        Object.assign(players[1], { x: -3 });
        return [crowded, names()];""")
    assert (crowded, parted) == (["P4", "P1"], ["P2", "P4", "P1"])


def test_rule_28_an_enemy_bar_shrinks_and_turns_from_green_to_red(run):
    full, half = run("""
        const { view, bars, step } = posed();
        view.enemies[1].hp = 1;
        step(5);
        return [0, 1].map((x) => bars().findLast(({ pin }) => pin[0] === x));""")
    assert half["box"][2] == full["box"][2] / 2
    assert (strongest(full["rgb"]), strongest(half["rgb"])) == ("g", "r")


def test_rule_29_orbs_bob_and_power_ups_pulse_until_they_are_taken(run):
    before, after, shown = run("""
        const { stage, view, step } = posed({});
        const { orbs, powerUps } = stage.pickups;
        const look = () => [orbs[0].mesh.position.y, powerUps.speed.mesh.scale.x];
        const before = look();
        view.powerUps[1].visible = false;
        step(0.3);
        return [before, look(), Object.values(powerUps).map(({ mesh }) => mesh.visible)];""")
    assert all(abs(old - new) > 0.02 for old, new in zip(before, after, strict=True))
    assert shown == [True, False, True]


def test_rule_29_power_ups_and_a_guard_show_on_their_holder(run):
    plain, held = run("""
        const effectMs = { speed: 900, shield: 900, double: 900 };
        return [{}, { effectMs, blocking: true }].map((fields) => {
          const { stage, players, glows, step } = posed(fields);
          players[0].x = 2;
          step(0.1);
          const { guard, figure } = stage.cast.players.get(1);
          const body = figure.root.getObjectByProperty("isMesh", true);
          const near = (shape) => glows().filter((glow) => glow.shape === shape && !glow.place[2]);
          return {
            trail: near("halo").filter(({ place }) => place[0] < 1).map(({ rgb }) => rgb)[0],
            bubble: near("bubble")[0]?.rgb,
            tint: body.material.color.toArray(),
            guard: guard.visible,
          };
        });""")
    assert plain == {"trail": None, "bubble": None, "tint": [1, 1, 1], "guard": False}
    red, green, blue = held["trail"]
    assert red < 100 < 200 < min(green, blue)
    assert (strongest(held["bubble"]), strongest(held["tint"]), held["guard"]) == ("b", "r", True)
    assert held["tint"][2] < 0.5


ATTACKS = {
    "melee": ("mage", "melee", 2.6, 0.5),
    "Whirlwind": ("knight", "skill", 3.5, -1),
    "Piercing Shot": ("archer", "skill", 9, 0.85),
    "Arcane Nova": ("mage", "skill", 5, -1),
    "Frenzy Slam": ("demon", "skill", 3.2, 0.25),
}


@pytest.mark.parametrize(("hero", "kind", "reach", "cosine"), ATTACKS.values(), ids=ATTACKS)
def test_rule_29_an_attack_shows_its_true_reach_and_arc(run, hero, kind, reach, cosine):
    zone, particles = run(
        """const { marks, alive, step } = posed({ hero: given.hero, x: 5, faceX: 1, faceZ: 0 });
        step(0, happening(given.kind, { player: 1 }));
        return [marks().find(({ shape }) => shape === "zone"), alive("particles")];""",
        {"hero": hero, "kind": kind},
    )
    (x, _, z, radius), (_, facing, arc, _) = zone["place"], zone["form"]
    assert (x, z, radius, facing, math.cos(arc)) == pytest.approx(
        (5, 0, reach, math.pi / 2, cosine)
    )
    assert (particles > 0) is (kind == "skill")


SHOWN = {
    "hurt": (15, "\N{MINUS SIGN}15"),
    "enemy_hurt": (2, "\N{MINUS SIGN}2"),
    "orb": (20, "+20"),
    "blocked": (0, "BLOCKED"),
    "absorbed": (0, ""),
    "death": (0, ""),
    "enemy_death": (0, ""),
    "spawn": (0, ""),
    "speed": (0, ""),
}


def test_rule_29_hits_kills_and_pickups_throw_particles_and_text_that_pass(run):
    shown = run(
        """const { text, alive, step } = posed();
        return Object.fromEntries(Object.entries(given).map(([kind, [amount]]) => {
          step(0, happening(kind, { player: 7, enemy: 0, amount }));
          const during = [text(), alive("particles") > 0];
          step(1.5);
          return [kind, [...during, text(), alive("particles")]];
        }));""",
        SHOWN,
    )
    assert shown == {kind: [text, True, "", 0] for kind, (_, text) in SHOWN.items()}


SHAKES = """
    const { camera, step } = posed({}, {});
    step(0, happening("hurt", { player: given, amount: 10 }));
    return Array.from({ length: 5 }, () => (step(0.1001), Math.abs(camera.position.x) > 1e-6));"""


def test_rule_29_losing_hp_shakes_your_own_camera_for_0_3_seconds(run):
    assert run(SHAKES, 1) == [True, True, True, False, False]
    assert not any(run(SHAKES, 2))


def test_rule_29_nothing_shakes_for_those_who_want_less_motion(page, run):
    page.emulate_media(reduced_motion="reduce")
    shakes = run(SHAKES, 1)
    page.emulate_media(reduced_motion="no-preference")
    assert not any(shakes)


def test_rule_30_pools_are_fixed_and_players_leave_nothing_behind(run):
    found = run("""
        const { stage, view, alive, text, step } = posed({});
        const census = () => stage.root.getObjectsByProperty("isObject3D", true).length;
        const before = census();
        let undisposed = 0;
        for (let id = 2; id < 40; id++) {
          view.players[1] = player(id, { x: 3 });
          step(0, happening("hurt", { player: id, amount: 10 }), happening("enemy_death"));
          const { root } = stage.cast.players.get(id).figure;
          const meshes = root.getObjectsByProperty("isMesh", true);
          for (const material of new Set(meshes.map((mesh) => mesh.material))) {
            undisposed += 1;
            material.addEventListener("dispose", () => undisposed--);
          }
        }
        const [pools, tag] = [[alive("particles"), alive("floaters")], text().slice(0, 3)];
        view.players.pop();
        step(0);
        return { pools, tag, undisposed, added: census() - before };""")
    assert found == {"pools": [256, 24], "tag": "P39", "undisposed": 0, "added": 0}


def test_rule_30_shadows_have_a_2048_map_and_give_way_to_blobs(run):
    on, off = run("""
        const { stage, marks, step } = posed({});
        const { sun } = stage.sunlight;
        return [true, false].map((shadows) => {
          stage.shadows = shadows;
          step(0);
          const hasBlob = marks().some(({ shape, place }) => shape === "blob" && place[2] ** 2 < 1);
          return [sun.castShadow, hasBlob, sun.shadow.mapSize.toArray()];
        });""")
    assert on == [True, False, [2048, 2048]]
    assert off[:2] == [False, True]


def test_rule_30_the_grass_keeps_its_light_and_haze_without_shadows(run):
    on, off = run("""
        const { stage, camera } = posed({ z: -20 });
        const renderer = new three.WebGLRenderer();
        const gl = renderer.getContext();
        renderer.setSize(8, 16);
        stage.root.traverse((part) => part.isMesh && (part.visible = part.name === "grass"));
        const pictures = [true, false].map((shadows) => {
          stage.meadow.shadows = shadows;
          renderer.render(stage.root, camera);
          const pixels = new Uint8Array(8 * 16 * 4);
          gl.readPixels(0, 0, 8, 16, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
          return [...pixels];
        });
        renderer.dispose();
        return pictures;""")
    assert strongest(on[:3]) == "g"
    assert off == pytest.approx(on, abs=3)


def test_rule_30_the_shadow_map_follows_by_whole_texels(run):
    texels = run("""
        const { stage, players, step } = posed({});
        const { sun } = stage.sunlight;
        return [0.013, 7.77, -21.4].flatMap((x) => {
          players[0].x = x;
          step(5);
          stage.root.updateMatrixWorld();
          sun.shadow.camera.updateProjectionMatrix();
          sun.shadow.updateMatrices(sun);
          const origin = new three.Vector3().applyMatrix4(sun.shadow.matrix);
          return [origin.x * 2048, origin.y * 2048];
        });""")
    assert texels == pytest.approx([round(texel) for texel in texels], abs=1e-3)
    assert len({round(texel) for texel in texels[::2]}) == 3


# Half a minute on a made-up clock, on a dense screen whose GPU takes `cost` for each frame.
PACED = """
    const pace = new Pace(given.mode);
    let [doneAt, busy, queued] = [[], 0, 0];
    for (let now = 0; now < 30000; now += 1000 / 60) {
      doneAt = doneAt.filter((time) => time > now);
      if (!pace.allows(now, doneAt.length)) continue;
      pace.begin(now);
      doneAt.push((doneAt.at(-1) ?? now) + given.cost);
      busy += given.cost / 30000;
      queued = Math.max(queued, doneAt.length);
    }
    const ratio = pace.ratio(3, 1920 * 1080);
    return { ratio, shadows: pace.affordsShadows, busy, queued };"""

DEVICES = {
    "a quick device has a pixel ratio of 2": ("hardware", 5, 2, True),
    "30 frames a second is good enough": ("hardware", 30, 2, True),
    "a slow device draws coarsely": ("hardware", 200, 0.5, False),
    "high quality never adapts": ("high", 200, 2, True),
    "low quality never adapts": ("low", 5, 0.25, False),
}


@pytest.mark.parametrize(("mode", "cost", "ratio", "shadows"), DEVICES.values(), ids=DEVICES)
def test_rule_30_drawing_suits_the_device_and_leaves_it_time(run, mode, cost, ratio, shadows):
    paced = run(PACED, {"mode": mode, "cost": cost})
    assert (paced["ratio"], paced["shadows"]) == (ratio, shadows)
    assert paced["queued"] <= 2
    assert cost < 100 or paced["busy"] < 0.55


def test_rule_30_the_canvas_follows_resizes_and_survives_a_lost_context(run):
    first, resized, calls = run("""
        return filming(async ({ scene, canvas, drawn }) => {
          const { camera } = scene.stage.chase;
          const size = () => [canvas.width, canvas.height, camera.aspect];
          const first = size();
          canvas.style.height = "400px";
          const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
          const lost = new Promise((resolve) =>
            canvas.addEventListener("webglcontextlost", () => setTimeout(resolve)));
          context.loseContext();
          await lost;
          await nextFrame();
          context.restoreContext();
          camera.layers.enableAll();
          await drawn();
          return [first, size(), scene.screen.renderer.info.render.calls];
        });""")
    assert (first, resized) == ([50, 25, 2], [50, 100, 0.5])
    assert calls > 0


def test_rule_30_a_hidden_tab_draws_nothing_and_saves_up_no_effects(run):
    while_hidden, floaters = run("""
        return filming(async ({ scene, drawn, frames }) => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          const [before, until] = [frames(), performance.now() + 500];
          scene.show([happening("orb", { player: 1, amount: 10 })]);
          while (performance.now() < until) await nextFrame();
          const whileHidden = frames() - before;
          delete document.hidden;
          await drawn();
          const { items } = scene.stage.effects.floaters.pool;
          return [whileHidden, items.filter(({ life }) => life > 0)];
        });""")
    assert (while_hidden, floaters) == (0, [])
