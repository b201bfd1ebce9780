"""axe-core, on a page and on the frames that it shows."""

from importlib.resources import files

SOURCE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
# A colour caught half-way through a change of theme would fail on contrast.
SETTLE = "document.getAnimations().filter(one => one instanceof CSSTransition).forEach(one => one.finish())"
# To preload, axe copies style sheets into <style> elements, which the content security policy reports.
RUN = "async () => (await axe.run({iframes: false, preload: false})).violations"


def serious_findings(page):
    """One sentence for each element with a serious or critical violation."""
    findings = []
    for frame in page.frames:
        if frame.parent_frame and not frame.frame_element().is_visible():
            continue
        # Evaluated, since a content security policy refuses an added script tag. Each frame is checked
        # from within, since axe does not reach into another origin's.
        frame.evaluate(f"() => {{ {SOURCE} }}")
        frame.evaluate(SETTLE)
        violations = frame.evaluate(RUN)
        findings += [
            f"{violation['id']} at {node['target']} in {frame.url}: {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
    return findings
