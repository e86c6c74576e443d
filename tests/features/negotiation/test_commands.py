import re
import shlex
import shutil

import pytest
from typer.testing import CliRunner

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.main import app
from contract_assets.extraction.extract import extract
from contract_assets.pipeline.services import Services
from tests import samples
from tests.analysis.playbook.builders import russian
from tests.features.negotiation.contracts import HARSH, everything_in, words_of
from tests.programs import ROOT


@pytest.fixture
def run(home, workers, monkeypatch):
    """In this process and with the shared workers, since starting them costs more than the commands."""
    monkeypatch.setattr(Services, "workers", workers)
    monkeypatch.setattr(Services, "stop_workers", lambda _: None)

    def run(*arguments):
        done = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return " ".join(done.output.split())

    return run


@pytest.mark.integration
def test_the_how_to_leads_from_two_versions_to_a_protocol(home, run):
    page = (ROOT / "docs/compare.md").read_text("utf-8")
    shutil.copytree(ROOT / "examples/versions", home.folder / "examples/versions")
    screen, *calls = (shlex.split(line)[1:] for line in re.findall(r"^contracts .*", page, re.MULTILINE))
    assert home.command(*screen).returncode == 0
    printed = [run(*call) for call in calls]
    for line in re.search(r"```text\n(.*?)\n```", page, re.DOTALL)[1].splitlines():
        assert " ".join(line.split()) in printed[0]
    assert re.search(r"tara-1\.docx \d+% an earlier version", printed[-1])
    text, rows = words_of((home.folder / "protocol.docx").read_bytes())
    assert "к договору поставки № 42 от «06» апреля 2026 г." in text
    assert [row[1] for row in rows[1:]] == ["п. 2.1", "п. 3.2", "п. 3.3", "п. 5.1", "Новый пункт"]


@pytest.mark.integration
def test_the_how_to_leads_from_their_draft_to_an_agreed_protocol(home, run):
    page = (ROOT / "docs/protocol.md").read_text("utf-8")
    shutil.copytree(ROOT / "examples/versions", home.folder / "examples/versions")
    _, *calls = (shlex.split(line)[1:] for line in re.findall(r"^contracts .*", page, re.MULTILINE))
    home.done((ROOT / "examples/versions/tara-1.docx").read_bytes(), "tara-1.docx", our_side="Покупатель")
    printed = " ".join(run(*call) for call in calls)
    assert "0 taken, 1 changed, 1 ignored" in printed
    text, rows = words_of((home.folder / "protocol.docx").read_bytes())
    assert ("доверенности № 7" in text, "_" in text) == (True, False)
    assert [row[1] for row in rows[1:]] == ["п. 2.2", "Новый пункт после п. 2.2"]
    _, (_, payment, *_) = words_of((home.folder / "agreement.docx").read_bytes())
    assert [re.search(r"\d+", words)[0] for words in payment[2:]] == ["15", "45", "30"]
    assert "puts it back: Покупатель оплачивает" in run("protocol", "word", "tara-1", "2.2", "Исключить.")
    assert "45 календарных" in run("protocol", "restore", "tara-1", "2.2")
    assert "Earlier wording" in run("protocol", "show", "tara-1")


def test_a_letters_redline_is_printed_as_plain_text(home, run):
    home.import_register(samples.REGISTER)
    run("confirm", home.done(samples.side_letter()))
    printed = run("redline", home.done(samples.side_letter().replace(b"0.25%", b"[red]0.40%")))
    assert "[-0.25-]{+[red]0.40+}%" in printed
    assert "(unconfirmed)" in printed


def test_a_wrong_call_says_what_to_give(home, run):
    key = home.done(HARSH)
    for arguments, message in [
        (("compare", key), "No earlier version"),
        (("compare", "template.docx", key), "There is no file 'template.docx'"),
        (("compare", key, key, key), "Give two versions"),
        (("protocol", "word", key, "3.1"), "a wording, --proposed and --reset"),
        (("protocol", "write", key, "out.pdf"), "must end in .docx"),
    ]:
        with pytest.raises(WrongCall, match=message):
            run(*arguments)


def test_a_point_that_waits_for_a_person_is_named_and_stays_out_of_a_draft(home, run):
    theirs = "Поставщик вправе в одностороннем порядке изменить цену. Покупатель вправе отменить заказ."
    key = home.done(russian(theirs).encode(), our_side="Покупатель")
    run("confirm", key)
    assert "needs you" in run("protocol", "accept", key, "unilateral_price_change", "no_force_majeure")
    assert "“Покупатель вправе отменить заказ.”" in run("protocol", "write", key, "first.docx")
    assert "Left out until you word them: Clause 2.1." in run("protocol", "redline", key, "redline.docx")
    run("protocol", "word", key, "2.1", "--proposed")
    assert "needs you" not in run("protocol", "write", key, "second.docx")
    files = [
        everything_in((home.folder / f"{name}.docx").read_bytes()) for name in ("first", "redline", "second")
    ]
    assert ["письменному" in it for it in files] == [False, False, True]
    assert ["ПРОЕКТ" in it for it in files] == [True, False, False]


def test_our_clean_copy_comes_back_with_no_quiet_change(home, run):
    articles = "Статья 3. Срок. Споры\n3.1. Договор действует до конца года.\nСтатья 4. Реквизиты сторон"
    details = (
        "ПОСТАВЩИК\tПОКУПАТЕЛЬ\nООО «Липа»\tАО «Ясень»\nИНН 7460918233\tИНН 7413902758\nДиректор\tПрезидент"
    )
    key = home.done(f"{russian('Тара бесплатна.')}\n{articles}\n{details}".encode(), our_side="Покупатель")
    run("protocol", "word", key, "new", "Стороны сверяют расчёты раз в квартал.")
    run("protocol", "redline", key, "ours.docx")
    assert "0 changed, 0 ignored, 0 changed quietly" in run("protocol", "answer", key, "ours.docx")
    assert "3.2. Стороны сверяют" in extract((home.folder / "ours.docx").read_bytes()).text.text
