"""From their draft to our redline and протокол, and on to their answer, in Chromium."""

import io
from typing import NamedTuple

import docx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from contract_assets.extraction.extract import extract
from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries.protocols import Verdict
from contract_assets.ledger.decisions import Act
from contract_assets.web.language import Translator
from tests.analysis.playbook.builders import russian
from tests.features.negotiation.contracts import ENGLISH, HARSH, everything_in, words_of
from tests.features.review.test_browser import browser, page  # noqa: F401  # Fixtures.

pytestmark = pytest.mark.integration


class Deal(NamedTuple):
    draft: bytes
    we: str
    finding: str  # Words of the finding that we raise.
    clause: str  # The clause that we reword ourselves,
    days: tuple[str, str, str]  # its words in the draft, ours, and their answer's.
    added: str
    quiet: tuple[str, str]
    signer: tuple[str, str]


DEALS = {
    "ru": Deal(
        HARSH,
        "Речной склад",
        "0,5",
        "п. 2.2",
        ("10 банковских", "30 банковских", "20 банковских"),
        "Стороны сверяют расчёты раз в квартал.",
        ("Тверской области", "города Сочи"),
        ("2.representative", "генерального директора Зуевой Анны Петровны"),
    ),
    "en": Deal(
        ENGLISH,
        "Brook Foods",
        "price",
        "Clause 1",
        ("30 days", "60 days", "45 days"),
        "The parties shall reconcile their accounts every quarter.",
        ("England", "Panama"),
        ("2.signer", "Ann Zuev"),
    ),
}


def word_file(lines):
    document = docx.Document()
    for line in lines.splitlines():
        document.add_paragraph(line)
    document.save(file := io.BytesIO())
    return {"name": "draft.docx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}


def downloaded(page, name):  # noqa: F811
    with page.expect_download() as download:
        page.get_by_role("link", name=name, exact=True).click()
    return download.value.path().read_bytes()


def faults(page):  # noqa: F811
    return [fault["id"] for fault in Axe().run(page).response["violations"]]


@pytest.mark.parametrize("language", DEALS)
def test_a_contract_goes_from_upload_to_an_agreed_protocol(page, home, language):  # noqa: F811
    deal, _ = DEALS[language], Translator(language)
    theirs, ours, counter = deal.days
    dialog, wording = page.locator("dialog[open]"), page.locator("dialog[open] textarea")

    def click(name, within=page):
        within.get_by_role("button", name=_(name)).first.click()

    def save(done):
        click("Save", dialog)
        expect(page.locator("#toasts")).to_contain_text(_(done))

    page.goto(f"/app/language/{language}?back=/app/inbox")
    page.set_input_files("#upload [type=file]", word_file(deal.draft.decode()))
    expect(page.locator("#queue")).to_contain_text("draft.docx")
    home.run(key := home.ids()[0])
    page.goto(f"/app/documents/{key}")
    click("This is us", page.locator(".party", has_text=deal.we))
    expect(page.locator(".party.ours")).to_contain_text(deal.we)
    page.locator("details.menu summary").last.click()
    page.get_by_role("link", name=_("protocol.title")).click()
    click("protocol.accept", page.locator("[id^=finding-]", has_text=deal.finding).first)
    expect(page.locator("[id^=row-]")).to_have_count(1)

    # Our own point starts from their words, and outlasts a reload and a colleague's wording.
    page.get_by_role("link", name=_("Pick a place in the text")).click()
    click("protocol.reword", page.locator(".place", has_text=theirs))
    wording.fill(typed := wording.input_value().replace(theirs, ours))
    page.reload()
    page.get_by_label(_("Pick a paragraph below, or name a place")).fill(deal.clause)
    assert faults(page) == []
    page.keyboard.press("Enter")
    expect(wording).to_have_value(typed)
    with home.ledger.writing() as db:
        acts.reword(db, Act(key, "boris"), deal.clause, "Pending.")
    click("Save", dialog)
    expect(dialog.locator(".dialog-notice")).to_contain_text("Pending.")
    assert faults(page) == []
    save("done.wording")
    expect(page.locator(".earlier")).to_contain_text("Pending. boris")

    click("Add a clause")
    wording.fill(deal.added)
    click("Save", dialog)
    expect(page.locator("[id^=row-]")).to_have_count(3)
    click("Edit the particulars")
    dialog.locator(f"[name='{deal.signer[0]}']").fill(deal.signer[1])
    assert faults(page) == []
    save("done.particulars")
    assert faults(page) == []

    text, rows = words_of(protocol := downloaded(page, _("protocol.download")))
    assert [row[3] for row in rows if row[1] == deal.clause] == [typed]
    assert deal.signer[1] in everything_in(protocol)
    redline = downloaded(page, _("redline.download"))
    assert "<w:ins " in everything_in(redline)
    accepted = extract(redline).text.text
    assert (typed in accepted, deal.added in accepted) == (True, True)

    kept = (line for line in accepted.splitlines() if deal.added not in line)
    page.get_by_role("link", name=_("protocol.answer")).click()
    page.get_by_label(_("Their file")).set_input_files(
        word_file("\n".join(kept).replace(ours, counter).replace(*deal.quiet))
    )
    click("Read their answer")
    for outcome in ("took", "changed", "ignored", "quiet"):
        expect(page.locator("#outcomes")).to_contain_text(f"{_.label('outcome', outcome)}: 1")
    click("Agree to theirs", page.locator(".answered", has_text=counter.split()[0]).first)
    expect(page.locator("#toasts")).to_contain_text(_("done.settled"))
    assert faults(page) == []
    text, rows = words_of(downloaded(page, _("protocol.download_agreement")))
    agreed = " ".join(row[4] for row in rows)
    assert [words in agreed for words in (counter, deal.added, *deal.quiet)] == [True, True, True, False]
    assert ("СОГЛАСОВАНИЯ" if language == "ru" else "AGREED") in text


def test_the_page_asks_for_what_the_machine_cannot_vouch_for(page, home):  # noqa: F811
    theirs = "Поставщик вправе в одностороннем порядке изменить цену. Покупатель вправе отменить заказ."
    contract = russian(theirs, seller_id="", authority="").replace(" (ИНН 7413902758)", "")
    key = home.done(contract.encode(), our_side="Покупатель")
    with home.ledger.writing() as db:
        acts.decide(db, Act(key, "boris"), ["unilateral_price_change"], Verdict.ACCEPTED)
    page.goto(f"/app/language/ru?back=/app/documents/{key}/protocol")
    expect(page.locator("#needs li")).to_contain_text("п. 2.1: изложите пункт")
    assert faults(page) == []
    page.get_by_role("button", name="Править типовую формулировку").click()
    wording = page.locator("dialog[open] textarea")
    wording.fill(typed := wording.input_value().replace(" Покупатель вправе отменить заказ.", ""))
    page.locator("dialog[open]").get_by_role("button", name="Сохранить").click()
    expect(page.locator("#needs li")).to_have_count(0)
    page.locator("#needs [name='1.authority']").fill("Устава")
    page.get_by_role("button", name="Заполнить пропуски").click()
    expect(page.locator("#needs")).to_have_count(0)
    text, rows = words_of(downloaded(page, "Скачать протокол"))
    assert (rows[1][3], "_" in text) == (typed, False)
    assert typed == "Цена может быть изменена только по письменному соглашению Сторон."
