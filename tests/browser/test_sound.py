"""What the table sounds like, and when."""

import re

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.ears import LISTEN, WATCH_AUDIO, heard, listen

RENDER = """async () => {
  const { CUES, sound } = await import("site/synth.js");
  const rendered = {};
  for (const cue of Object.keys(CUES)) {
    const audio = new OfflineAudioContext(1, 3 * 44100, 44100);
    sound(audio, cue, 0);
    const levels = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    rendered[cue] = { peak, seconds: levels.findLastIndex((level) => level > 0.0005) / 44100 };
  }
  return rendered;
}"""


def test_each_move_has_its_sound_once_the_page_is_touched_and_until_it_is_muted(deal):
    ada, table = deal("R1 RD B1 B2 B3 B4", "R2 RD R6 G1", rules={"turn_seconds": 60})
    cues = ada.page.evaluate(RENDER)
    assert [cue for cue in cues if not 0.05 < cues[cue]["peak"] < 0.8] == []
    assert 1.8 < cues.pop("win")["seconds"] <= 2
    assert [cue for cue in cues if not 0.04 < cues[cue]["seconds"] < 0.6] == []

    ada.page.add_init_script(WATCH_AUDIO)
    ada.page.clock.install()
    ada.page.reload()
    expect(ada.page).to_have_title(re.compile("^Your turn · UNO"))
    assert ada.page.evaluate("() => window.audio") is None
    listen(ada, uno.top_card(ada))

    uno.play(ada, "R1")
    assert heard(ada) == "play"
    expect(ada.page).to_have_title(re.compile("^UNO"))
    table.move(1, "play RD")
    assert heard(ada) == "play penalty"
    table.move(1, "play R2")
    assert heard(ada) == "buzz play turn"
    uno.press(ada, "draw")
    assert heard(ada) == "draw"

    ada.page.evaluate("() => audio.suspend()")
    ada.tap(uno.top_card(ada))
    ada.page.wait_for_function("() => audio.state === 'running'")
    table.move(1, "play R6 uno")
    assert heard(ada) == "buzz play call turn"
    ada.page.clock.fast_forward(59_500)
    assert heard(ada) == "tick tick tick tick tick"
    table.arrange(hands=["R1", "G1 G2"], discard="R5")
    uno.play(ada, "R1")
    assert heard(ada) == "play win"

    ada.open_menu("Sound")
    table.arrange(hands=["R1 R2 R3", "R6 G1 G2"], discard="R5")
    ada.page.reload()
    ada.page.evaluate(LISTEN)
    uno.play(ada, "R1")
    table.move(1, "play R6")
    assert heard(ada) == ""
    assert ada.page.evaluate("() => window.audio") is None
