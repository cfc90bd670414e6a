import os
import re
import subprocess
from pathlib import Path

import pytest

from dealer_console.paths import bundled

ROOT = bundled()
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("docs/games/*.md"))]
DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def shell(commands, folder):
    headless = {name: value for name, value in os.environ.items() if name not in DISPLAYS}
    return subprocess.check_output(["sh", "-ec", commands], cwd=folder, env=headless, text=True)


def readme_blocks():
    return re.findall(r"```sh\n(.*?)```", PAGES[0].read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.posix("make")
def test_make_run_without_a_display_says_so_and_writes_the_demos_report():
    run, test = readme_blocks()[0].splitlines()
    assert test.split("#")[0].strip() in (ROOT / ".ci" / "run").read_text()
    said = shell(run, ROOT)
    assert "no display" in said
    assert Path(re.search(r"report is in (.*)", said)[1]).read_bytes().startswith(b"%PDF")


@pytest.mark.posix("sh")
def test_the_readmes_other_commands_work(tmp_path):
    (tmp_path / ".venv").symlink_to(ROOT / ".venv")
    said = shell("".join(readme_blocks()[1:]), tmp_path)
    assert "Everything verifies." in said and "Box 1" in said
    assert (tmp_path / "shift.pdf").exists()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere_and_every_page_is_in_the_readme(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
    listed = f"({page.relative_to(ROOT).as_posix()})"
    assert page == PAGES[0] or listed in PAGES[0].read_text(encoding="utf-8")
