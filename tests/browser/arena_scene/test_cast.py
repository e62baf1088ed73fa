"""What shows on and around players and orcs."""

import math

import pytest

from tests.browser.arena_scene import strongest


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
