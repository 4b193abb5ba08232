"""Whatever points into the docs, or out of them, finds something there."""

import re
import subprocess

import pytest

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each relative link, as the file that it leads to and its anchor."""
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) - {target for target, _ in links(readme)} == set()


def test_every_page_that_the_code_names_exists():
    if not (ROOT / ".git").exists():
        pytest.skip("Only a git checkout says which files are the project's own.")
    search = ["git", "grep", "-hoE", r"docs/[a-z/-]+\.md"]
    found = subprocess.run(search, cwd=ROOT, capture_output=True, text=True, check=True)
    assert [name for name in set(found.stdout.split()) if not (ROOT / name).exists()] == []
