"""axe-core, with all its default rules, best practices included, and the one for target size."""

import os
from functools import cache

import pytest

from tests.support import ROOT

SCRIPT = ROOT / "node_modules/axe-core/axe.min.js"

RUN = """async () => {
  if (!window.axe) return null;
  // Whichever field is half scrolled under a form's buttons would count as too small.
  const feet = document.querySelectorAll(".form-foot");
  for (const foot of feet) foot.style.position = "static";
  const { violations } = await axe.run({
    rules: { "target-size": { enabled: true } },
    resultTypes: ["violations"],
    preload: false,
  });
  for (const foot of feet) foot.style.position = "";
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""


@cache
def _source():
    if not SCRIPT.exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("axe-core is not installed: run `npm ci`")
    return SCRIPT.read_text()


def violations(page):
    found = page.evaluate(RUN)
    if found is None:
        # The debugger is not bound by the content security policy, as a script tag would be.
        page.evaluate(f"() => {{ {_source()} }}")
        found = page.evaluate(RUN)
    return [" ".join(violation.split()) for violation in found]
