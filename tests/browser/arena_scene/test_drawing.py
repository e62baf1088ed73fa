"""When, and how finely, the canvas is drawn."""

import pytest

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
