"""axe-core, which `npm ci` installs."""

import pytest

from tests.support.site import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
_RUN = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(rule =>
    rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 200)} ${node.any[0]?.message ?? ""}`))"""


def check_accessibility(page):
    """Fail if the Playwright page, as it is now, breaks one of axe's default rules: WCAG A, AA and best practices."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm ci`")
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))  # not as a script, which the security policy would refuse
    found = page.evaluate(_RUN)
    assert not found, "\n".join([page.url, *found])
