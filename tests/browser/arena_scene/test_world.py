"""The meadow, its pickups and its light."""

import pytest

from tests.browser.arena_scene import strongest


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
