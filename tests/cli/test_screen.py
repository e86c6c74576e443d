import os
import re
import signal
import zipfile

import pytest

from contract_assets.settings import load_settings
from contract_assets.settings.destinations import destinations
from tests import samples
from tests.every import every
from tests.home import lines
from tests.programs import ROOT, program
from tests.servers import wait_for

pytestmark = pytest.mark.integration


class WindowsName(zipfile.ZipInfo):
    """As Explorer writes a Russian name: in CP866, with no flag that says so."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("cp866"), self.flag_bits


def test_the_examples_go_from_a_folder_to_drafts(home):
    done = home.command("screen", "--json", "--mode", "full", ROOT / "examples")
    records = lines(done.stdout)
    assert done.returncode == 0
    assert len(records) >= 8
    for record in records:
        assert (record["status"], bool(record["drafts"])) == ("done", True), record["filename"]
        assert home.broken_spans(record["id"]) == []
    assert set(home.partitions().values()) == {"MMMMM"}


def test_every_file_is_answered_for_and_a_second_call_redoes_nothing(home):
    home.file("in/Поставка.txt", samples.risky())
    home.file("in/sub/copy.txt", samples.risky())
    home.file("in/sub/[red]voice.wav", samples.SOUND)
    home.file("in/sub/letter.eml", samples.mail({"Attached.txt": samples.risky(2)}))
    home.file("in/empty.docx", b"")
    for litter in ("in/~$Поставка.docx", "in/sub/.DS_Store"):
        home.file(litter, b"litter")
    with zipfile.ZipFile(home.folder / "in/Архив.zip", "w") as archive:
        archive.writestr(WindowsName("Договоры/Услуги.txt"), samples.harmless())

    first = home.command("screen", "--json", "in")
    assert first.returncode == 1
    assert [
        (r["filename"], r["status"], r["duplicate"], (r["error"] or {}).get("code"))
        for r in lines(first.stdout)
    ] == [
        ("empty.docx", "failed", False, "empty"),
        ("Услуги.txt", "manual_review", False, None),
        ("Поставка.txt", "done", False, None),
        ("[red]voice.wav", "failed", False, "unsupported"),
        ("copy.txt", "done", True, None),
        ("letter.eml", "manual_review", False, None),
        ("Attached.txt", "done", False, None),
    ]

    history = ([home.attempts(key) for key in home.ids()], home.instance.get_runs_count())
    second = home.command("screen", "in")
    assert "7 documents: 2 manual review, 3 done, 2 failed. 7 duplicates." in second.stdout
    assert "[red]voice.wav" in second.stdout
    assert ([home.attempts(key) for key in home.ids()], home.instance.get_runs_count()) == history


def test_after_kill_9_the_same_command_finishes_at_once(home):
    for number in range(90):
        home.file(f"in/{number}.txt", samples.risky(number))
    assert home.ids() == []
    with home.start("screen", "in") as process:
        wait_for(lambda: home.ids("done"), every=0.02)
        process.kill()
    assert len(home.ids("done")) < 90

    assert home.command("screen", "in").returncode == 0
    assert list(home.partitions().values()) == ["MMMMM"] * 90
    assert {len([a for a in home.attempts(key) if a.outcome == "success"]) for key in home.ids()} == {5}
    assert every(run.is_finished for run in home.instance.get_runs())
    assert home.command("doctor").returncode == 0


def test_ctrl_c_spends_no_attempt_and_resume_finishes(home):
    for number in range(90):
        home.file(f"in/{number}.txt", samples.risky(number))
    assert home.ids() == []
    with home.start("screen", "in") as process:
        wait_for(lambda: home.ids("done"), every=0.02)
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors) == (130, False)
    left = re.search(r"Documents left to finish: (\d+) of 90.*`contracts resume`", errors)
    assert int(left[1]) == 90 - len(home.ids("done")) > 0
    assert home.command("resume").returncode == 0
    assert list(home.partitions().values()) == ["MMMMM"] * 90
    assert {len(home.attempts(key)) for key in home.ids()} == {5}


def test_two_at_once_share_the_work(each_home):
    for number in range(20):
        each_home.file(f"in/{number}.txt", samples.risky(number))
    both = [
        each_home.start("screen", "--json", "in", stdout=(each_home.folder / name).open("w")) for name in "ab"
    ]
    said = "".join(f"{line}\n" for line in destinations(load_settings()))
    ends = [(process.communicate()[1], process.returncode) for process in both]
    assert [(re.sub(r"Screening: .*\n", "", told), code) for told, code in ends] == [(said, 0)] * 2
    records = [lines((each_home.folder / name).read_text()) for name in "ab"]
    assert [record["drafts"] for record in records[0]] == [record["drafts"] for record in records[1]]
    assert sum(not record["duplicate"] for listed in records for record in listed) == 20
    assert [len(each_home.attempts(key)) for key in each_home.ids()] == [5] * 20
    assert set(each_home.partitions().values()) == {"MMMMM"}


def test_a_scan_waits_for_tesseract_and_goes_on_once_it_is_there(home):
    program("tesseract")
    home.file("scan.png", samples.scan("This Agreement is made between the parties named below."))
    without = home.command("screen", "--json", "scan.png", PATH="")
    [record] = lines(without.stdout)
    assert (without.returncode, record["status"], record["error"]["class"]) == (1, "queued", "environment")
    assert "tesseract" in record["error"]["message"].lower()
    [record] = lines(home.command("screen", "--json", "scan.png").stdout)
    assert (record["error"], record["extraction"]["is_structured"]) == (None, False)


def test_a_file_that_kills_its_worker_is_dead_lettered_alone(home):
    fatal = home.file("bin/tesseract", b"#!/bin/sh\nkill -9 $PPID\n")
    fatal.chmod(0o755)
    home.file("in/a.png", samples.scan("Fatal."))
    home.file("in/b.txt", samples.risky())
    done = home.command("screen", "--json", "in", PATH=str(fatal.parent), CONTRACTS_MAX_ATTEMPTS="2")
    scan, neighbour = lines(done.stdout)
    assert (scan["status"], scan["error"]["code"], neighbour["status"]) == (
        "dead_lettered",
        "crashed",
        "done",
    )
    assert home.partitions() == {scan["id"]: "MF---", neighbour["id"]: "MMMMM"}

    assert "Queued again: 1." in home.command("retry", "--dead-lettered").stdout
    assert home.ids("queued") == [scan["id"]]
