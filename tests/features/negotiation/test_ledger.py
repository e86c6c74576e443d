import subprocess

import pytest

from contract_assets.analysis.models import OurSide
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.negotiation import acts, tables
from contract_assets.features.negotiation.exports.protocol import protocol_docx
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.queries.earlier_versions import earlier_versions
from contract_assets.features.negotiation.queries.nearest_wordings import redlines_of
from contract_assets.features.negotiation.queries.protocols import Verdict
from contract_assets.features.review.acts import review
from contract_assets.ledger import decisions
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import NotFound, queue_at
from contract_assets.ledger.states import Stage
from tests import samples
from tests.every import every
from tests.features.negotiation.contracts import ENGLISH, HARSH, everything_in, words_of
from tests.programs import program


def protocol(home, key):
    with home.ledger.reading() as db:
        return protocols.protocol_of(db, key, OurSide())


def change(home, key, function, *arguments, revision=None):
    with home.ledger.writing() as db:
        return function(db, Act(key, "reviewer-anna", revision), *arguments)


def accept_all(home, key):
    change(home, key, acts.decide, [it.key for it in protocol(home, key).findings], Verdict.ACCEPTED)


def confirm(home, key):
    with home.ledger.writing() as db:
        review.confirm(db, key, review.Confirmation(reviewer="reviewer-anna"))


def file_of(home, key):
    found = protocol(home, key)
    return protocol_docx(found.caption, found.points())


def test_the_earlier_version_is_told_from_others_on_the_same_form(each_home):
    home = each_home
    first, other, _ = (home.done(data) for data in (samples.risky(), samples.risky(2), ENGLISH))
    new = home.done(HARSH)
    assert home.rows(tables.resemblance_entries) == []
    assert earlier_versions(home.ledger, new, seconds=0).unindexed == 4
    found = earlier_versions(home.ledger, new)
    assert [(it.document_id, it.is_version) for it in found.items] == [(first, True), (other, False)]
    assert (found.unindexed, earlier_versions(home.ledger, first).items) == (0, ())


def test_a_version_is_found_among_many_contracts_on_one_form(home):
    first = home.done(samples.risky())
    home.run(*(home.add(samples.risky(number)) for number in range(2, 14)))
    assert earlier_versions(home.ledger, home.done(HARSH)).likeliest.document_id == first


def test_a_side_letter_is_redlined_against_live_wordings_alone(each_home):
    home = each_home
    home.import_register(samples.REGISTER)
    first = home.done(samples.side_letter())
    new = home.done(samples.side_letter("Saltmarsh Insurance Company").replace(b"0.25%", b"0.40%"))
    with home.ledger.reading() as db:
        assert {entry.nearest for entry in redlines_of(db, new)} == {None}
    confirm(home, first)
    with home.ledger.reading() as db:
        fee = next(entry for entry in redlines_of(db, new) if entry.draft.clause_number == "2")
    assert (fee.nearest.document_id, fee.confirmed) == (first, False)
    assert [run.text for run in fee.redline if run.edit != "kept"] == ["0.25", "0.40"]


def test_decisions_are_logged_outlive_a_rerun_and_go_with_the_document(each_home):
    home = each_home
    key = home.done(HARSH, our_side="Покупатель")
    rules = ["high_penalty_rate", "no_force_majeure"]
    assert [change(home, key, acts.decide, rules, Verdict.ACCEPTED) for _ in range(2)] == [2, 0]
    change(home, key, acts.reword, "3.1", " Пеня\x00 не начисляется.\r\n\r\nНикогда. ")
    before = protocol(home, key).rows
    assert before[0].point.ours == "Пеня не начисляется.\nНикогда."

    playbook = b"version: x\nextends: builtin\nrules:\n  - {id: no_force_majeure, enabled: false}\n"
    home.set(CONTRACTS_RULES_FOLDER=home.file("rules/playbook.yaml", playbook).parent)
    document = home.document(key)
    with home.ledger.writing() as db:
        queue_at(db, document, Stage.ANALYSIS)
    home.run(key)
    after = protocol(home, key)
    assert after.rows == before
    assert [it.finding.rule for it in after.findings if not it.still_raised] == ["no_force_majeure"]

    change(home, key, acts.reword, "3.1", None)
    assert "0,1 %" in protocol(home, key).rows[0].point.ours
    earlier_versions(home.ledger, key)
    with home.ledger.writing() as db:
        logged = [it.action for it in decisions.decisions_on(db, key)]
        deletion.delete(db, key, force=True)
    assert logged == ["decide_finding"] * 2 + ["word_protocol"] * 2
    for name in ("finding_decisions", "protocol_wordings", "resemblance_marks", "resemblance_entries"):
        assert home.rows(tables.metadata.tables[name]) == []


def test_what_cannot_be_decided_is_refused(home):
    key = home.done(HARSH.replace(b"\n5. ", "\nПретензия обязательна.\n5. ".encode()))
    for error, code, arguments, revision in [
        (NotFound, "no finding", (acts.decide, ["no_force_majeure", "x"], Verdict.ACCEPTED), None),
        (ReviewRefused, "conflict", (acts.decide, ["no_force_majeure"], Verdict.ACCEPTED), 0),
        (NotFound, "no clause", (acts.reword, "9.9", "Иначе."), None),
        (ReviewRefused, "invalid_wording", (acts.reword, "3.1", " \n"), None),
    ]:
        with pytest.raises(error, match=code):
            change(home, key, *arguments, revision=revision)
    with pytest.raises(ReviewRefused, match="nothing_accepted"):
        file_of(home, key)
    with pytest.raises(ReviewRefused, match="not_ready"):
        protocol(home, home.add(ENGLISH))
    change(home, key, acts.reword, "4.1:2", "Исключить.")
    assert protocol(home, key).rows[0].point.theirs == "Претензия обязательна."


def test_the_protocol_has_the_customary_form(home):
    key = home.done(HARSH, our_side="Покупатель")
    change(home, key, acts.decide, ["high_penalty_rate", "no_force_majeure"], Verdict.ACCEPTED)
    text, (titles, penalty, addition) = words_of(file_of(home, key))
    assert text.startswith("ПРОЕКТ\nПРОТОКОЛ РАЗНОГЛАСИЙ\nк договору поставки № 1 от «03» февраля 2026 г.")
    assert "АО «Речной склад» (далее — «Покупатель») в лице ____" in text
    assert titles[2:] == ["Редакция Поставщика", "Редакция Покупателя"]
    assert (penalty[1], "0,5%" in penalty[2], "0,1 %" in penalty[3]) == ("п. 3.1", True, True)
    assert addition[3].startswith("Дополнить Договор пунктом следующего содержания:\n«Сторона не отвечает")
    confirm(home, key)
    assert "ПРОЕКТ" not in words_of(file_of(home, key))[0]


def test_unknowns_stay_blanks(home):
    key = home.done("ДОГОВОР\n1.1. Поставщик обязуется поставить фанеру.".encode())
    change(home, key, acts.reword, "1.1", "Исключить.")
    text, (titles, _) = words_of(file_of(home, key))
    assert "к договору от «___» __________ 20___ г." in text
    assert titles[2:] == ["Редакция Договора", "Предлагаемая редакция"]


@pytest.mark.parametrize(("data", "side"), [(HARSH, "Покупатель"), (ENGLISH, "Buyer")], ids=["ru", "en"])
def test_nothing_internal_reaches_the_file_or_its_metadata(home, data, side):
    key = home.done(data, "push-back-hard.txt", our_side=side, mode="full")
    accept_all(home, key)
    listed, content = protocol(home, key).findings, everything_in(file_of(home, key))
    assert len(listed) > 3
    assert every(row.point.ours.rstrip(".") in content for row in protocol(home, key).rows)
    secrets = ["push-back", "reviewer-anna", "наша сторона", "our side", "python-docx", "Высокий", "Средний"]
    for it in listed:
        secrets += [it.key, it.finding.rule, it.finding.message, it.finding.legal_reference or it.key]
    assert [secret for secret in secrets if secret in content] == []
    # Word's own styles have such names, so severities are looked for in the words alone.
    assert not {"high", "medium", "low"} & set(str(words_of(file_of(home, key))).lower().split())


@pytest.mark.integration
def test_libreoffice_renders_the_issues_list(home):
    import pymupdf

    key = home.done(ENGLISH, our_side="Buyer", mode="full")
    accept_all(home, key)
    path = home.file("list.docx", file_of(home, key))
    profile = f"-env:UserInstallation={(home.folder / 'profile').as_uri()}"
    subprocess.run(
        [program("soffice"), profile, "--convert-to", "pdf", path], check=True, capture_output=True
    )
    with pymupdf.open(path.with_suffix(".pdf")) as rendered:
        text = " ".join(" ".join(page.get_text() for page in rendered).split())
    for words in ("ISSUES LIST", "dated 4 March 2026", "From: Brook Foods LLC", "Prices may be changed only"):
        assert words in text


def test_an_index_of_the_first_release_is_rebuilt(home):
    first, new = home.done(samples.risky()), home.done(HARSH)
    rows = [{"document_id": key, "text_digest": home.document(key).text_digest} for key in (first, new)]
    with home.ledger.writing() as db:
        db.execute(tables.resemblance_entries.insert(), rows)
    assert earlier_versions(home.ledger, new, seconds=0).unindexed == 2
    assert earlier_versions(home.ledger, new).likeliest.document_id == first
