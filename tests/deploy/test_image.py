"""What can be told of the Dockerfile without building it."""

import re

from tests.every import every
from tests.programs import ROOT

DOCKERFILE = (ROOT / "Dockerfile").read_text()
STAGES = {stage.split()[2]: stage for stage in DOCKERFILE.split("\nFROM ")[1:]}
COPIED = {
    name for line in re.findall(r"^COPY (?!--from)(.*)", DOCKERFILE, re.M) for name in line.split()[:-1]
}


def test_the_builder_is_sent_what_is_copied_and_nothing_else():
    patterns = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if line[:1] != "#"]
    assert patterns[0] == "*" and {line[1:] for line in patterns if line[:1] == "!"} == COPIED
    assert every((ROOT / name).exists() for name in COPIED)


def test_every_link_in_the_package_leads_to_something_that_is_copied():
    links = [path for path in (ROOT / "contract_assets").rglob("*") if path.is_symlink()]
    targets = {link.resolve().relative_to(ROOT.resolve()).parts[0] for link in links}
    assert targets and targets <= COPIED


def test_the_image_is_not_root_and_reads_the_languages_that_the_tests_read():
    tesseract = re.compile(r"tesseract-ocr[\w-]*")
    assert set(tesseract.findall(DOCKERFILE)) == set(tesseract.findall((ROOT / ".ci/programs").read_text()))
    assert [re.findall(r"^USER (\d+)$", STAGES[name], re.M) for name in ("lean", "full")] == [["10001"]] * 2


def test_the_lean_image_installs_no_program_and_the_full_one_is_the_default():
    assert STAGES["lean"].startswith("base ") and "apt-get" not in STAGES["base"] + STAGES["lean"]
    assert list(STAGES)[-1] == "full"
