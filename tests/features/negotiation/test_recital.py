"""The contract's own words open the протокол, and signers are found by shape."""

import pytest

from contract_assets.features.negotiation.exports.protocol_words import of_protocol
from contract_assets.features.negotiation.rules.captions import blanks_in, edited
from tests import samples
from tests.features.negotiation.test_captions import read
from tests.web.test_api import client_of

SELLER = "ООО «Юг» (Поставщик), за которое расписывается главный инженер Лосев Илья Петрович по приказу № 4"
BUYER = "АО «Север» (Покупатель), поручившее это коммерческому директору Зуевой Анне Петровне"
BOTH = f"{SELLER}, и {BUYER}"
BARE = "ООО «Юг», именуемое «Поставщик», и АО «Север», именуемое «Покупатель», заключили договор."


def caption(preamble, details=""):
    terms = "1. Поставщик обязуется поставить фанеру, а Покупатель обязуется её оплатить."
    return read(f"ДОГОВОР № 4\nг. Тверь 3 мая 2026 г.\n{preamble}\n{terms}\n2. Реквизиты сторон\n{details}")


@pytest.mark.parametrize(
    "tail",
    [
        ", скрепили договор.",
        ", здесь и далее «Стороны», заключили договор.",
        " (далее совместно — Стороны) договорились:",
        ", руководствуясь законом, заключают договор.",
    ],
)
def test_an_unusual_preamble_is_copied_up_to_its_last_party(tail):
    found = caption(BOTH + tail)
    assert of_protocol(found, []).opening.startswith(f"{BOTH}, вместе именуемые «Стороны», составили")
    assert [(it.position, it.signer) for it in found.parties] == [
        ("Главный инженер", "И. П. Лосев"),
        ("Коммерческий директор", "А. П. Зуева"),
    ]
    assert blanks_in(found) == []


@pytest.mark.parametrize(
    ("lead", "words", "frame"),
    [
        ("Договор заключён ", "между ООО «Юг» (Поставщик) и АО «Север» (Покупатель)", "составлен "),
        (
            "",
            "Поставщик: ООО «Юг». Подписант: Лосев И.П., директор.\nПокупатель: АО «Север». Основание: устав",
            "составили:\n",
        ),
    ],
)
def test_the_opening_is_built_around_the_contracts_grammar(lead, words, frame):
    assert f"{frame}{words}.\nСтороны договорились" in of_protocol(caption(f"{lead}{words}."), []).opening


@pytest.mark.parametrize(
    ("details", "signers"),
    [
        ("Покупатель | Поставщик\n___ А.П. Зуева | ___ Лосев И.П.", ["И. П. Лосев", "А. П. Зуева"]),
        ("Поставщик\n___ И.П. Лосев\nПокупатель\nБухгалтер ___ А.П. Зуева", ["И. П. Лосев", None]),
        ("Поставщик: ООО «Юг»\nПокупатель: АО «Север»\n___ И.П. Лосев ___ А.П. Зуева", [None, None]),
    ],
)
def test_a_signer_is_the_only_candidate_or_is_asked_for(details, signers):
    found = caption(BARE, details)
    assert [it.signer for it in found.parties] == signers
    asked = [key for key in blanks_in(found) if key.endswith("signer")]
    assert asked == [f"{n}.signer" for n, it in enumerate(signers, 1) if not it]


def test_a_typed_authority_is_never_contradicted_by_the_copied_words():
    found = edited(caption(f"{BOTH}, заключили договор."), {"1.authority": "доверенности № 9"})
    opening = of_protocol(found, []).opening
    assert ("на основании доверенности № 9" in opening, "приказу № 4" in opening) == (True, False)


def test_a_word_that_the_contract_is_written_in_is_a_role():
    terms = "\n".join(f"{n}. Фотограф снимает зал, а Галерея платит ему." for n in range(1, 7))
    found = read(f"Договор\nГалерея — ООО «Юг».\nФотограф — ИП Лосев Илья Петрович, ОГРНИП 1.\n{terms}")
    assert [(it.role, it.name) for it in found.parties] == [
        ("Галерея", "ООО «Юг»"),
        ("Фотограф", "ИП Лосев Илья Петрович"),
    ]


def test_english_names_under_the_line_go_to_parties_that_sign_under_short_names():
    found = read(
        'Supply Agreement\nThis Agreement is between Oak Managed Care Inc. ("Supplier") and Pine Hill LLC '
        '("Buyer").\n1. Supplier shall deliver.\nIN WITNESS WHEREOF the parties have signed. Oak MCI '
        "PineHill LLC By: /s/Ann Cole By: /s/Tom Reed Ann Cole, President Tom Reed, CEO"
    )
    assert [(it.signer, it.position) for it in found.parties] == [
        ("Ann Cole", "President"),
        ("Tom Reed", "CEO"),
    ]


def test_the_preamble_is_typed_on_the_page_and_restored(home):
    key, client = home.done(samples.risky()), client_of(home)
    own = client.get(f"/documents/{key}/protocol").json()["caption"]["preamble"]
    for was, typed, kept in (("", "Юг\r\nи  <Север>", "Юг\nи <Север>"), ("Юг", "", own)):
        form = {"was.preamble": was, "preamble": typed}
        page = client.post(f"/app/documents/{key}/protocol/particulars", data=form).text
        assert client.get(f"/documents/{key}/protocol").json()["caption"]["preamble"] == kept
        assert ("&lt;Север&gt;" in page) is bool(typed)


def test_a_party_that_was_not_read_still_signs():
    third = "и некто по списку, именуемый «Поручитель», с третьей стороны"
    found = caption(f"{BOTH}, {third}, настоящим договорились.")
    assert (found.parties[2].role, blanks_in(found)) == ("Поручитель", ["3.name", "3.signer"])


def test_a_city_after_a_preposition_is_spelt_as_in_an_address():
    assert (
        read(f"ДОГОВОР № 4\nСовершён в г. Твери\n{BARE}\n1. Склад: г. Тверь, ул. Новая.").city == "г. Тверь"
    )
