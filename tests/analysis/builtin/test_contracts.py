import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract_assets.analysis.builtin import weights
from contract_assets.analysis.builtin.contracts import LONGEST_DRAFT, find_clauses
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue, Category, Question
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from tests.every import every

CATALOGUE = load_catalogue(Kind.CONTRACT)

RUSSIAN = {
    "subject": "Продавец обязуется передать саженцы, а Покупатель обязуется принять и оплатить их.",
    "price": "Стоимость партии составляет 410 000 рублей, включая НДС.",
    "payment": "Покупатель перечисляет аванс на счёт Продавца в течение трёх дней.",
    "delivery": "Отгрузка производится со склада питомника не позднее 20 апреля.",
    "title_and_risk": "Риск гибели саженцев переходит к Покупателю при погрузке.",
    "penalty": "За каждый день опоздания начисляются пени в размере 0,2% стоимости партии.",
    "force_majeure": "Стороны не отвечают за нарушения, вызванные непреодолимой силой.",
    "disputes": "Споры рассматривает Арбитражный суд Тульской области.",
    "term": "Договор действует с даты подписания до 1 ноября 2027 года.",
}
BELARUSIAN = {
    "price": "Агульны кошт паслуг складае 4 200 беларускіх рублёў з ПДВ.",
    "payment": "Аплата праводзіцца на працягу пяці банкаўскіх дзён на рахунак Выканаўцы.",
    "penalty": "За кожны дзень пратэрміноўкі Заказчык плаціць пеню 0,1% ад сумы доўгу.",
    "disputes": "Спрэчкі паміж бакамі разглядае эканамічны суд Гродзенскай вобласці.",
    "termination": "Дагавор можа быць скасаваны датэрмінова па пагадненні бакоў.",
}
ENGLISH = {
    "license_grant": "Licensor hereby grants Licensee a non-exclusive license to use the Software.",
    "payment": "Licensee shall pay each invoice within thirty days of its date by wire transfer.",
    "confidentiality": "Each party shall keep Confidential Information secret and not disclose it.",
    "audit_rights": "Licensor may audit the books and records of Licensee once in each year.",
    "cap_on_liability": "In no event shall Licensor's total liability exceed the fees paid.",
    "anti_assignment": "Neither party may assign this Agreement without the other's prior written consent.",
    "disputes": "Any dispute shall be settled by binding arbitration before one arbitrator in Toronto.",
    "governing_law": "This Agreement shall be governed by the laws of the Province of Ontario.",
}


def numbered(clauses):
    return DocumentText.of_lines("\n".join(f"{n}. {words}" for n, words in enumerate(clauses, 1)))


def drafts_of(text, catalogue=CATALOGUE):
    return find_clauses(Question(text, Kind.CONTRACT, catalogue, None)).clauses


def found(text, catalogue=CATALOGUE):
    return {(draft.clause_number, draft.category) for draft in drafts_of(text, catalogue)}


@pytest.mark.parametrize("clauses", [RUSSIAN, BELARUSIAN, ENGLISH], ids=["ru", "be", "en"])
def test_ordinary_clauses_get_their_category_even_without_headings(clauses):
    expected = {(str(number), category) for number, category in enumerate(clauses, 1)}
    drafted = found(numbered(clauses.values()))
    assert expected <= drafted
    assert len(drafted - expected) <= 1


def test_a_heading_settles_a_clause_whose_words_say_little():
    clause = "4.1. О таких событиях сообщают в течение трёх дней."
    assert ("4.1", "force_majeure") in found(DocumentText.of_lines(f"4. ФОРС-МАЖОР\n{clause}"))
    assert ("4.1", "force_majeure") not in found(DocumentText.of_lines(clause))


def test_a_sentence_on_another_matter_gets_a_draft_of_its_own():
    text = numbered(
        [f"{RUSSIAN['disputes']} Разногласия сначала решаются переговорами. {RUSSIAN['penalty']}"]
    )
    assert {draft.category for draft in drafts_of(text)} == {"disputes", "penalty"}
    narrowest = min((span.quote for draft in drafts_of(text) for span in draft.spans), key=len)
    assert narrowest.endswith(".") and len(narrowest) < len(text.text) / 2


def test_one_provision_is_one_draft_but_two_penalties_are_two():
    text = DocumentText.of_lines(
        f"5. ШТРАФЫ\n5.1. {RUSSIAN['penalty']}\n5.2. За брак уплачивается штраф 9 000 рублей.\n"
        f"6. СПОРЫ\n6.1. Срок ответа на претензию составляет десять дней.\n6.2. {RUSSIAN['disputes']}"
    )
    drafts = [(draft.category, draft.clause_number, len(draft.spans)) for draft in drafts_of(text)]
    assert drafts == [("penalty", "5.1", 1), ("penalty", "5.2", 1), ("disputes", "6.1", 2)]


def test_a_provision_with_an_aside_is_one_draft_that_leaves_the_aside_out():
    clauses = [
        ENGLISH["audit_rights"],
        ENGLISH["governing_law"],
        "Licensee shall let Licensor's auditors inspect its records and premises during business hours.",
    ]
    lines = ["7. GENERAL", *(f"7.{n} {words}" for n, words in enumerate(clauses, 1))]
    [draft] = (d for d in drafts_of(DocumentText.of_lines("\n".join(lines))) if d.category == "audit_rights")
    assert [span.quote for span in draft.spans] == [lines[1], lines[3]]


def test_a_long_provision_becomes_several_drafts():
    lines = [f"1.{n} {ENGLISH['confidentiality']}" for n in range(1, 99)]
    drafts = drafts_of(DocumentText.of_lines("\n".join(["1. CONFIDENTIALITY", *lines])))
    assert sum(len(draft.spans) for draft in drafts) == len(lines)
    assert max(draft.spans[-1].end - draft.spans[0].start for draft in drafts) <= LONGEST_DRAFT


def test_a_bilingual_row_gets_each_category_once():
    row = f"9.1. К договору применяется право Канады. | 9.1. {ENGLISH['governing_law']}"
    drafts = drafts_of(DocumentText.of([Block(row, ParagraphKind.TABLE_ROW)]))
    assert [draft.category for draft in drafts] == ["governing_law"]


def test_a_clause_over_a_page_break_is_one_draft_without_the_footer():
    before, after = (
        "7.2 This Agreement shall be governed by and construed under the",
        "laws of the State of Ohio.",
    )
    text = DocumentText.of([Block(before), Block("Acme deal, page 3", ParagraphKind.NOTE), Block(after)])
    [draft] = drafts_of(text)
    assert (draft.category, [span.quote for span in draft.spans]) == ("governing_law", [before, after])


def own_catalogue(*keywords):
    own = Category(id="ours", name="Ours", name_ru="Наше", description="Ours.", keywords=keywords)
    return Catalogue(version="2", categories=(own,))


@pytest.mark.parametrize(
    ("keyword", "words", "is_found"),
    [
        ("банковская гарантия", "Аванс покрывается банковской гарантией до мая.", True),
        ("банковская гарантия", "Гарантия не покрывает банковские дни простоя.", False),
        ("расчёт", "Порядок расчетов указан в приложении к договору.", True),
        ("тара", "Стоимость тары включена в цену товара по договору.", True),
        ("тара", "Поставщик применяет тариф своего перевозчика.", False),
        ("service credit", "The Vendor shall give Service Credits for downtime.", True),
        ("warranty", "The Vendor shall pass on all warranties.", True),
        ("fee", "The Vendor may use any feedback.", False),
    ],
)
def test_a_users_category_is_found_by_its_keywords_in_any_inflection(keyword, words, is_found):
    assert found(numbered([words]), own_catalogue(keyword)) == ({("1", "ours")} if is_found else set())


def test_no_category_outside_the_catalogue_is_emitted():
    kept = tuple(c for c in CATALOGUE.categories if c.id in ("penalty", "governing_law"))
    drafted = found(numbered([*RUSSIAN.values(), *ENGLISH.values()]), Catalogue(version="2", categories=kept))
    assert {category for _, category in drafted} == {"penalty", "governing_law"}


def test_the_models_know_the_catalogues_categories_and_no_others():
    models = weights.load()
    known = {*models.cuad.categories, *models.english.categories, *models.cyrillic.categories}
    assert known == {category.id for category in CATALOGUE.categories}


FRAGMENTS = [
    *RUSSIAN.values(),
    *ENGLISH.values(),
    "1.",
    "1.1",
    "(a)",
    "ЦЕНА",
    "Buyer shall:",
    "İ",
    "|",
    "\n",
    "\n",
]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=8), max_size=15).map(" ".join))
def test_every_draft_points_at_its_words_and_a_rerun_gives_the_same(lines):
    text = DocumentText.of_lines(f"1. This Agreement is governed by the laws of Ohio.\n2. Terms\n{lines}")
    drafts = drafts_of(text)
    assert every(draft.spans and 0 < draft.confidence < 1 for draft in drafts)
    assert every(span.matches(text.text) for draft in drafts for span in draft.spans)
    assert drafts == drafts_of(text)
