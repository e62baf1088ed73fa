/** Stages of the arena for a test to pose and inspect. Only `filming` draws anything. */
async () => {
  const [three, { Scene }, { Stage }, { Pace }, { GLOW }, { MARK }] = await Promise.all(
    [
      "three",
      ...["scene", "stage", "pace", "paint/glows", "paint/marks"].map(
        (name) => `arena/scene/${name}.js`,
      ),
    ].map((name) => import(name)),
  );
  const { constants } = JSON.parse(document.getElementById("page").textContent);
  const nextFrame = () => new Promise(requestAnimationFrame);

  const player = (id, fields = {}) => ({
    ...{ id, name: `P${id}`, hero: "knight", color: "#ff8a65", x: 0, z: 0, faceX: 0, faceZ: 1 },
    ...{ hp: 100, score: 0, moving: false, blocking: false, immuneMs: 0, ...fields },
    effectMs: { speed: 0, shield: 0, double: 0, ...fields.effectMs },
  });

  const happening = (kind, fields) => ({
    ...{ kind, x: 0, z: 0, player: null, enemy: null, by: null, amount: 0 },
    ...fields,
  });

  const viewOf = (players) => ({
    phase: "playing",
    players,
    enemies: [0, 1, 2, 3].map((x) => ({ x, z: 20, faceX: 0, faceZ: 1, hp: 2 })),
    orbs: Array.from({ length: 10 }, (_, x) => ({ x, z: 25 })),
    powerUps: ["speed", "shield", "double"].map((effect, x) => ({
      effect,
      x,
      z: 28,
      visible: true,
    })),
  });

  /** What a batch would draw, read back from its buffer. */
  const quads = ({ mesh: { geometry } }, shapes = {}) =>
    Array.from({ length: geometry.instanceCount }, (_, index) => {
      const quad = {};
      for (const [name, field] of Object.entries(geometry.attributes)) {
        if (name !== "position")
          quad[name] = new three.Vector4().fromBufferAttribute(field, index).toArray();
      }
      quad.shape = Object.keys(shapes).find((name) => shapes[name] === quad.form[0]);
      quad.rgb = quad.tint.slice(0, 3).map((part) => Math.round(part * 255));
      return quad;
    });

  /** A settled stage with these players, of whom the first is you. */
  const posed = (...fields) => {
    const stage = new Stage(constants, true);
    const players = fields.map((own, index) => player(index + 1, own));
    const sight = { view: viewOf(players), you: 1, follow: 1 };
    const { glows, labels, marks } = stage.paints;
    const step = (seconds, ...events) => stage.update(seconds, sight, events);
    stage.resize(1280, 720, 1);
    step(5);
    return {
      ...{ stage, sight, players, step, view: sight.view, camera: stage.chase.camera },
      glows: () => quads(glows, GLOW),
      marks: () => quads(marks, MARK),
      bars: () => quads(labels).filter(({ cell }) => cell[2] === 0),
      text: () =>
        quads(labels)
          .filter(({ tint }) => tint[3] > 0.001)
          .map(({ cell: [x, y, width] }) => {
            const found = [...labels.lettering.written].find(
              ([cell]) => width && cell.x === x && cell.y === y,
            );
            return found?.[1].text ?? "";
          })
          .join(""),
      alive: (pool) => stage.effects[pool].pool.items.filter(({ age, life }) => age < life).length,
    };
  };

  /** Runs `direct` with a running scene. Its frames are drawn with the camera seeing nothing. */
  const filming = async (direct) => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = "position: fixed; width: 200px; height: 100px";
    const scene = new Scene(canvas, constants);
    const sight = { view: viewOf([player(1)]), you: 1, follow: 1 };
    scene.stage.chase.camera.layers.disableAll();
    let frames = 0;
    scene.run(() => {
      frames += 1;
      return sight;
    });
    const drawn = async () => {
      for (const before = frames; frames === before; ) await nextFrame();
    };
    try {
      await drawn();
      return await direct({ scene, canvas, drawn, frames: () => frames });
    } finally {
      scene.stop();
      canvas.remove();
    }
  };

  Object.assign(window, { three, Pace, happening, filming, nextFrame, player, posed });
};
