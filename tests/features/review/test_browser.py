"""The review app in Chromium, as a lawyer uses it."""

import socket
import threading

import openpyxl
import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from contract_assets.ledger import tables
from contract_assets.web.app import create_app
from tests import samples
from tests.features.review import papers
from tests.programs import program

pytestmark = pytest.mark.integration
FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=FLAGS)


@pytest.fixture
def page(browser, home):
    """Fails the test on a script's error or a breach of the content security policy."""
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(create_app(home.services), log_level="error"))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    page, faults = browser.new_page(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}"), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    yield page
    page.close()
    server.should_exit = True
    thread.join()
    assert faults == []


def upload_and_open(page, home, name, data):
    page.goto("/")
    page.set_input_files("#upload [type=file]", {"name": name, "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#queue")).to_contain_text("Queued")
    [key] = home.ids()
    home.run(key)
    expect(page.locator("#queue .badge.info")).to_be_visible()
    page.locator("#queue").get_by_role("link", name=name).click()
    expect(page.locator(".item.current")).to_be_visible()
    return key


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("[aria-busy]")).to_have_count(0)


def exported(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Export XLSX").click()
    with download.value.path().open("rb") as file:
        titles, *rows = openpyxl.load_workbook(file).active.values
    return [dict(zip(titles, row, strict=True)) for row in rows]


def test_a_russian_contract_is_reviewed_by_keyboard_confirmed_and_exported(page, home):
    key = upload_and_open(page, home, "Поставка.txt", samples.risky())
    press(page, "a", "x", "a")
    assert [d.state for d in home.record(key).drafts[:4]] == ["accepted", "rejected", "accepted", "pending"]
    press(page, "1", *"jjjjj")
    expect(page.locator("mark").first).to_contain_text("750 000")
    press(page, "e")
    page.keyboard.type("800 000,50")
    press(page, "Enter")
    expect(page.locator("#term-total_amount")).to_contain_text("The machine read: 750,000.00")
    page.keyboard.press("c")
    page.keyboard.press("Enter")
    expect(page.locator("#queue .badge.good")).to_have_text("Confirmed")
    page.goto("/app/contracts")
    assert [(row["total_amount"], row["review"]) for row in exported(page)] == [(800000.5, "confirmed")]


def test_a_side_letter_goes_to_the_investor_whom_the_reviewer_chooses(page, home):
    home.import_register(samples.REGISTER)
    upload_and_open(page, home, "letter.txt", samples.side_letter("Milbrook Teachers Retirement System"))
    press(page, "Shift+A", "0", "Enter")
    expect(page.locator(".draft.pending")).to_have_count(0)
    press(page, "c")
    expect(page.locator("[name=investor]")).to_have_value("")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#queue .badge.good")).to_have_text("Confirmed")
    page.goto("/app/clauses")
    assert {(row["category"], row["investor"]) for row in exported(page)} == {
        ("lpac_seat", samples.INVESTOR),
        ("fee_discount", samples.INVESTOR),
    }


def test_selected_words_become_a_draft_to_split_and_merge_even_after_an_emoji(page, home):
    key = home.done(samples.risky() + "6.1. 📦 <b>Тара</b> возвратная. Залог не нужен.".encode())
    page.goto(f"/app/documents/{key}")
    page.evaluate(
        """() => { const node = document.querySelector("#text p:last-child").firstChild;
        getSelection().setBaseAndExtent(node, node.data.indexOf("<b>"), node, node.length); }"""
    )
    press(page, "n", "ArrowDown", "Enter")
    expect(page.locator("mark")).to_have_text("<b>Тара</b> возвратная. Залог не нужен.")
    press(page, "s", "Enter")
    expect(page.locator("mark")).to_have_text("Залог не нужен.")
    press(page, "m")
    page.locator("[name=other]").select_option(
        label=page.locator("[name=other] option", has_text="<b>").last.inner_text()
    )
    press(page, "Enter")
    expect(page.locator("mark")).to_have_text(["<b>Тара</b> возвратная.", "Залог не нужен."])


def test_the_later_reviewer_is_told_and_keeps_what_they_typed(page, home):
    key = home.done(samples.risky())
    page.goto(f"/app/documents/{key}")
    press(page, "1", "j", "e")
    page.keyboard.type("17-B")
    assert page.request.put(f"/documents/{key}/terms/currency", data={"value": "USD"}).ok
    press(page, "Enter")
    expect(page.locator("dialog[open] .bad")).to_contain_text("Another reviewer")
    expect(page.locator("dialog[open] input[name=value]")).to_have_value("17-B")
    press(page, "Enter")
    assert {c.field: c.value for c in home.record(key).corrections} == {
        "contract_number": "17-B",
        "currency": "USD",
    }


def test_a_dropped_file_is_sent_to_analysis_and_a_draft_gets_other_words(page, home):
    page.goto("/")
    paths = [str(home.file("Услуги.txt", samples.harmless())), str(home.file("folder/a.txt", b"a").parent)]
    drag = {"x": 300, "y": 170, "data": {"items": [], "files": paths, "dragOperationsMask": 1}}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, **drag})
    for outcome in ("Taken in", "A folder cannot be sent"):  # Whichever is known first stands first.
        expect(page.locator("#receipts .badge", has_text=outcome)).to_be_visible()
    [key] = home.ids()
    home.execute(tables.documents.update().values(mode="fast"))
    home.run(key)
    page.goto(f"/app/documents/{key}")
    press(page, "d")
    expect(page.locator(".panel-notices")).to_contain_text("waits for its turn")
    home.run(key)
    expect(page.locator(".draft.current")).to_be_visible()
    page.wait_for_load_state()
    press(page, "w", "ArrowLeft", *["Shift+ArrowRight"] * len("ДОГОВОР"), "z", "Enter")
    expect(page.locator(".draft.accepted blockquote")).to_have_text("ДОГОВОР")


def violations(page):
    return [(found["id"], found["nodes"][0]["html"]) for found in Axe().run(page).response["violations"]]


def test_a_marked_up_contract_is_read_given_our_side_and_settled(page, home):
    key = home.done(papers.marked_up(), "Поставка.pdf")
    following = home.done("\n".join(["ДОГОВОР ПОСТАВКИ № 8", *papers.PREAMBLE, *papers.CLAUSES[:1]]).encode())
    page.goto(f"/app/documents/{key}")
    price, risks, us = map(page.locator, ("#term-total_amount", "#checks-risk", ".party.ours"))

    press(page, "q", "v")
    expect(page.locator("mark")).to_have_text("80 000 рублей")
    assert violations(page) == []
    press(page, "r")
    expect(price).to_contain_text("The machine read: 75,000.00")
    press(page, "u")
    expect(page.locator("mark")).to_have_text("75 000 рублей")  # It stands after the struck price.
    press(page, "a")
    expect(page.locator(".doubtful")).to_have_count(0)

    page.locator("#term-end_date").click()
    press(page, "e", *"31.12.2099", "Enter")
    expect(page.get_by_text("In force until 2099-12-31")).to_be_visible()

    page.get_by_role("button", name="Amendment", exact=True).click()
    expect(page.locator("#picture output")).to_have_text("2")
    width = page.locator(".sheet").bounding_box()["width"]
    press(page, "Equal", "Equal")
    assert page.locator(".sheet").bounding_box()["width"] == pytest.approx(1.5 * width, abs=2)

    press(page, "2")
    page.locator(".item", has_text="Contradictory figures").first.click()
    page.locator(".places button").last.click()
    expect(page.locator(".places button").last).to_have_attribute("aria-pressed", "true")
    expect(page.locator("mark").last).to_be_in_viewport()

    expect(risks).to_contain_text("365")  # The yearly rate of the supplier's penalty.
    page.get_by_role("button", name="This is us : АО «Ольха»").click()
    expect(us).to_contain_text("Покупатель АО «Ольха»")
    expect(risks).not_to_contain_text("365")
    press(page, "Shift+S")
    expect(us).to_contain_text("Поставщик АО «Ольха»")
    expect(risks).to_contain_text("365")
    page.get_by_role("button", name="Correct the roles").click()
    page.get_by_label("ООО «Ветла»").fill("Поставщик")
    page.get_by_label("АО «Ольха»", exact=True).fill("Покупатель")
    press(page, "Enter")
    expect(us).to_contain_text("Покупатель АО «Ольха»")

    page.goto(f"/app/language/ru?back=/app/documents/{key}")
    page.keyboard.press("c")
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_have_text("Подтверждён: Поставка.pdf. Перед вами следующий документ.")
    expect(us).to_contain_text("АО «Ольха»")
    page.get_by_text("Ещё", exact=True).click()
    page.get_by_role("button", name="Изменить тип документа").click()
    assert violations(page) == []
    page.locator("[name=choice]").select_option(label="Сайд-леттер")
    page.locator("[name=choice]").press("Enter")
    expect(page.locator("#parties")).to_be_hidden()
    assert home.document(following).kind == "isl"


def test_a_filter_waits_for_its_button_by_keyboard_and_not_by_mouse(page, home):
    home.done(samples.risky())
    page.goto("/app/inbox")
    status = page.locator("[name=status]")
    status.focus()
    page.evaluate("addEventListener('submit', () => sessionStorage.setItem('sent', 'yes'))")
    press(page, "ArrowDown", "ArrowDown")
    assert (page.evaluate("sessionStorage.getItem('sent')"), status.input_value()) == (None, "extracting")
    status.dispatch_event("pointerdown")
    status.select_option("done")
    page.wait_for_url("**status=done**")


def test_every_section_is_in_reach_in_a_narrow_window(page, home):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto("/app/language/ru")
    for link in page.locator(".topbar nav a").all():
        expect(link).to_be_in_viewport(ratio=1)


def test_axe_finds_no_serious_violation(page, home):
    home.import_register(samples.REGISTER)
    contract, letter, failed = map(home.done, (samples.risky(), samples.side_letter(), samples.SOUND))
    pictured = home.done(samples.pdf(samples.master_letter().decode()), "master.pdf")
    assert page.request.post(f"/documents/{letter}/confirm").ok
    lists = ["inbox", "contracts", "clauses", "funds", "overview"]
    found = []
    for path in [*lists, *(f"documents/{key}" for key in (f"{contract}/report", contract, failed, pictured))]:
        page.goto(f"/app/{path}")
        found += Axe().run(page).response["violations"]
    expect(page.locator("#picture rect").first).to_be_visible()
    press(page, "c")
    found += Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []
