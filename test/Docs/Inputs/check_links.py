"""Usage: check_links.py ROOT

Checks that each relative link in the manual under ROOT leads to a file, and to a heading if it
names one. Also checks that the README links to every page.
"""

import re
import sys
from pathlib import Path

CODE_BLOCK = re.compile(r"^ *```.*?^ *```$", re.M | re.S)
CODE_SPAN = re.compile(r"`[^`]*`")
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")


def prose_of(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> list[str]:
    """Returns the anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def main(root: Path) -> int:
    readme = root / "README.md"
    manual = sorted(root.glob("docs/*/*.md"))
    problems = []
    listed = set()
    for page in [readme, root / "CHANGELOG.md", root / "CONTRIBUTING.md", *manual]:
        for path, anchor in LINK.findall(CODE_SPAN.sub("", prose_of(page))):
            target = (page.parent / path).resolve() if path else page
            if page == readme:
                listed.add(target)
            if not target.exists():
                problems.append(f"{page}: '{path}' does not exist")
            elif anchor and anchor not in anchors_of(target):
                problems.append(f"{page}: {target.name} has no heading '#{anchor}'")
    problems += [f"{readme}: no link to {page}" for page in manual if page not in listed]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


sys.exit(main(Path(sys.argv[1]).resolve()))
