"""Noting the sounds that a page plays. Add `WATCH_AUDIO` before it loads."""

# A cue's recipe is looked up once each time that it is played.
LISTEN = """async () => {
  const { CUES } = await import("site/synth.js");
  window.heard = [];
  for (const [cue, voices] of Object.entries(CUES)) {
    Object.defineProperty(CUES, cue, { get: () => heard.push(cue) && voices });
  }
  navigator.vibrate = () => heard.push("buzz");
}"""
WATCH_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.audio = this;
  }
}"""


def heard(person):
    return " ".join(person.page.evaluate("() => heard.splice(0)"))


def listen(person, idle):
    """Start the audio with a tap on `idle`, which must do nothing else."""
    person.page.evaluate(LISTEN)
    person.tap(idle)
    person.page.wait_for_function("() => window.audio?.state === 'running'")
