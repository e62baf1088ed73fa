"""How the camera follows and shakes, and how figures ease."""

import math

import pytest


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
