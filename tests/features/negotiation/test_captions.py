import pytest

from contract_assets.analysis.models import OurSide
from contract_assets.features.negotiation.exports.protocol_words import of_protocol
from contract_assets.features.negotiation.rules.captions import blanks_in, caption_of, edited
from contract_assets.features.negotiation.rules.party_names import as_a_subject
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms

FIRST = "ООО «Юг», именуемое в дальнейшем «Поставщик», в лице директора Лосева Ильи Петровича"
FIRST += ", действующего на основании Устава, с одной стороны, и "
SECOND = "АО «Север», именуемое в дальнейшем «Покупатель»"


def caption(second=SECOND, title="ДОГОВОР ПОСТАВКИ № 4\nг. Тверь 3 февраля 2026 г."):
    terms = "1.1. Поставщик обязуется поставить фанеру, а Покупатель обязуется её оплатить."
    return read(f"{title}\n{FIRST}{second}, заключили настоящий договор о нижеследующем.\n{terms}")


def read(lines):
    text = DocumentText.of_lines(lines)
    return caption_of(text, read_terms(text), OurSide.of("Покупатель"), confirmed=True)


@pytest.mark.parametrize(
    ("words", "position", "signer"),
    [
        (
            "генерального директора Зуевой Анны Петровны, действующей на основании Устава",
            "Генеральный директор",
            "А. П. Зуева",
        ),
        ("Директора Т.А. Лисовской, действующей на основании Положения", "Директор", "Т. А. Лисовская"),
        (
            "заместителя директора по сбыту Бойко О. И., действующей на основании приказа № 2",
            "Заместитель директора по сбыту",
            "О. И. Бойко",
        ),
        (
            "управляющего Рябого Льва Ильича, действующего на основании доверенности № 5 от 12.01.2026 г.",
            "Управляющий",
            "Л. И. Рябой",
        ),
        (
            "председателя правления Олега Ильича Кима, действующего на основании Устава",
            "Председатель правления",
            "О. И. Ким",
        ),
    ],
)
def test_a_signatory_and_the_authority_come_from_the_preamble(words, position, signer):
    found = caption(f"{SECOND}, в лице {words}, с другой стороны")
    phrases = of_protocol(found, [])
    assert f"АО «Север» (далее — «Покупатель») в лице {words}, вместе" in phrases.opening
    assert [(it.position, it.signer) for it in found.parties] == [
        ("Директор", "И. П. Лосев"),
        (position, signer),
    ]
    assert (blanks_in(found), "_" in phrases.opening + phrases.place + phrases.day) == ([], False)


def test_a_sole_trader_needs_no_representative():
    found = caption("индивидуальный предприниматель Зуева Анна Петровна, именуемая в дальнейшем «Покупатель»")
    assert "Анна Петровна (далее — «Покупатель»), вместе" in of_protocol(found, []).opening
    assert (found.parties[1].signer, blanks_in(found)) == ("А. П. Зуева", [])


def test_words_typed_into_a_blank_are_read():
    found = caption(
        f"{SECOND} в лице ___директора Зуева Анна Петровна______ действующей на основании __Устава__"
    )
    party = found.parties[1]
    assert (party.position, party.signer, party.authority) == ("Директор", "А. П. Зуева", "Устава")


def test_an_unnamed_holder_of_a_passport_signs_in_person():
    found = caption("______, паспорт серия ____ № ______, именуемый(ая) в дальнейшем «Покупатель»")
    assert "(далее — «Покупатель»), вместе" in of_protocol(found, []).opening
    assert blanks_in(found) == ["2.name"]
    assert "2.representative" in blanks_in(edited(found, {"2.name": "АО «Север»"}))


def test_a_forms_blanks_are_not_filled_from_the_other_party():
    found = caption(
        "______, именуемое в дальнейшем «Покупатель», в лице ______, действующего на основании ____"
    )
    assert blanks_in(found) == ["2.name", "2.representative", "2.authority", "2.signer"]
    assert (found.parties[1].role, found.parties[1].is_ours) == ("Покупатель", True)


@pytest.mark.parametrize(
    ("title", "subject", "city"),
    [
        (
            "ДОГОВОР ПОСТАВКИ № 4\n3 февраля 2026 г. г. Нижний Тагил",
            "договору поставки № 4 от «03»",
            "г. Нижний Тагил",
        ),
        (
            "Агентский договор № 4\nРостов-на-Дону 03.02.2026",
            "агентскому договору № 4 от «03»",
            "г. Ростов-на-Дону",
        ),
        (
            "Соглашение\nо прощении долга\nпос. Озёрный\n3 февраля 2026 г.",
            "соглашению о прощении долга от",
            "пос. Озёрный",
        ),
        (
            "ДОГОВОР\nо стажировке студентов ГАПОУ\n3 февраля 2026 г.",
            "договору о стажировке студентов ГАПОУ от",
            None,
        ),
        ("КОНТРАКТ № ____", "контракту № __________ от «___»", None),
    ],
)
def test_the_contracts_name_and_city_come_from_its_title(title, subject, city):
    found = caption(title=title)
    assert (found.subject[: len(subject) + 2], found.city) == (f"к {subject}", city)


def test_another_representative_signs_under_her_own_name():
    party = edited(caption(), {"1.representative": "главного инженера Ильиной Веры Львовны"}).parties[0]
    assert (party.acting, party.position, party.signer) == ("действующей", "Главный инженер", "В. Л. Ильина")


def test_english_signatories_come_from_the_signature_block():
    found = read(
        'SUPPLY AGREEMENT\nThis Agreement is made between Alder Mills Ltd (the "Supplier") and Brook '
        'Foods LLC (the "Buyer").\n1. Supply. The Supplier shall deliver flour.\n'
        "IN WITNESS WHEREOF the parties sign.\n"
        "ALDER MILLS LTD\nBy: ______ Name: Ann B. Cole Title: Managing Director\n"
        "Brook Foods LLC\nName:\nTitle:"
    )
    assert found.subject == "Supply Agreement"
    assert [(it.signer, it.position) for it in found.parties] == [
        ("Ann B. Cole", "Managing Director"),
        (None, None),
    ]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        (
            "в лице генеральный директор Ильский Павел Львович, действующего на основании Устава (или иного "
            "документа, уточнить)",
            "в лице генерального директора Ильского Павла Львовича, действующего на основании Устава,",
        ),
        (
            "в лице директора Сомова Мария Ильинична, действующего на основании (устава, доверенности)",
            "в лице директора Сомовой Марии Ильиничны, действующей на основании __________,",
        ),
        (
            "в лице директора Ершова Ивана Ильича, действующей на основании доверенности № ____________",
            "Ивана Ильича, действующего на основании доверенности № ______,",
        ),
        ("в лице директора {{signer}}, действующего на основании Устава", "в лице директора ______"),
    ],
)
def test_a_flawed_preamble_is_not_copied(theirs, ours):
    assert ours in of_protocol(caption(f"{SECOND}, {theirs}, с другой стороны"), []).opening


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Публичным акционерным обществом «Север»", "Публичное акционерное общество «Север»"),
        ("Автономной некоммерческой организацией «Юг»", "Автономная некоммерческая организация «Юг»"),
        ('ООО "Завод" Маяк"', "ООО «Завод «Маяк»"),
        ("Общество с ограниченной ответственностью «Юг»", "Общество с ограниченной ответственностью «Юг»"),
    ],
)
def test_a_party_is_named_in_the_nominative(written, name):
    assert as_a_subject(written) == name


@pytest.mark.parametrize(
    ("title", "subject"),
    [
        ("ДОГОВОР №АБ ___/26\nг. Тверь «__» мая 2026 г.", "к договору № АБ ___/26 от «___» мая 2026 г."),
        ("Публичная оферта", "к публичной оферте"),
    ],
)
def test_the_subject_has_only_the_blanks_that_the_title_has(title, subject):
    assert caption(title=title).subject == subject


def test_english_blocks_side_by_side_are_told_apart():
    found = read(
        'SUPPLY AGREEMENT\nThis Agreement is made between Alder Mills Ltd (the "Supplier") and Brook '
        'Foods, LLC (the "Buyer").\n1. Supply. The Supplier shall deliver flour.\n'
        "IN WITNESS WHEREOF the parties sign.\nBROOK FOODS LLC ALDER MILLS LTD\n"
        "By: ____ By: ____ Name: Tom Reed Name: Ann Cole Title: President Title: Managing Director"
    )
    assert [(it.signer, it.position) for it in found.parties] == [
        ("Ann Cole", "Managing Director"),
        ("Tom Reed", "President"),
    ]


@pytest.mark.parametrize(
    ("words", "signer"),
    [
        ("директора Цой Анны Петровны, действующей", "А. П. Цой"),
        ("директора Цоя Льва Ильича, действующего", "Л. И. Цой"),
        ("директора Зайца Льва Ильича, действующего", "Л. И. Заяц"),
        ("Начальника Колесника Льва Ильича, действующего", "Л. И. Колесник"),
        ("директора Мельника Льва Ильича, действующего", "Л. И. Мельник"),
    ],
)
def test_an_uncommon_surname_is_put_in_the_nominative(words, signer):
    assert caption(f"{SECOND}, в лице {words} на основании Устава").parties[1].signer == signer


@pytest.mark.parametrize("addressing", ["заключить договор поставки с", "заключить с", "товар в адрес"])
def test_the_party_to_whom_an_offer_is_made_has_its_own_signatory(addressing):
    found = read(
        "Договор-оферта поставки № 4\nИП Лосев Илья Петрович, именуемый в дальнейшем «Поставщик», предлагает "
        f"{addressing} {SECOND}, в лице директора Зуевой Анны Петровны, действующей на основании Устава.\n"
        "1.1. Поставщик обязуется поставить фанеру, а Покупатель обязуется её оплатить."
    )
    assert [(it.role, it.signer) for it in found.parties] == [
        ("Поставщик", "И. П. Лосев"),
        ("Покупатель", "А. П. Зуева"),
    ]
    assert found.subject.startswith("к договору-оферте поставки № 4")


def test_a_role_that_only_a_late_annex_has_is_no_party():
    terms = "\n".join(f"{n}. Работникам выдают спецодежду и оплачивают проезд до цеха." for n in range(1, 90))
    late = "Страховщик обязуется выдать полис. Страховщик вправе запросить справку."
    found = read(f"Коллективный договор\nООО «Юг» заключило договор с работниками.\n{terms}\n{late}")
    assert [it.role for it in found.parties] == [None, None]


def test_an_english_signer_is_read_from_a_name_typed_again_under_the_signature():
    found = read(
        'Supply Agreement\nThis Agreement is between Oak Inc. ("Supplier") and Pine LLC ("Buyer").\n'
        "1. Supplier shall deliver the doors. IN WITNESS WHEREOF the parties sign. "
        "Oak Inc. By: /s/ Ann Zuev Ann Zuev, President\nPine LLC By: /s/ Leo Kim Leo Kim, Director"
    )
    assert [(it.signer, it.position) for it in found.parties] == [
        ("Ann Zuev", "President"),
        ("Leo Kim", "Director"),
    ]


def test_parties_and_signers_are_read_from_a_first_clause_that_names_them():
    found = read(
        "Коллективный договор\n1. Договор заключен между ООО «Юг» в лице директора Лосева И.П. "
        "и работниками, от "
        "имени которых выступает Первичная организация профсоюза (далее – профком) в лице председателя "
        "Зуевой А.П на основании закона.\n2. Работникам выдают спецодежду."
    )
    assert [(it.name, it.signer) for it in found.parties] == [
        ("ООО «Юг»", "И. П. Лосев"),
        ("Первичная организация профсоюза", "А. П. Зуева"),
    ]


def test_an_english_title_ends_at_its_first_noun():
    found = read(
        "Supply Agreement Parties This Agreement is between Oak Inc. and Pine LLC.\n1. Oak delivers."
    )
    assert found.subject == "Supply Agreement"


@pytest.mark.parametrize(
    ("words", "authority"),
    [
        ("в лице директора Зуева Олега Ильича, действующего по доверенности № 2", "доверенности № 2"),
        ("в лице директора Зуева Олега Ильича, действующего без доверенности на основании Устава", "Устава"),
        ("в лице директора Зуева Олега Ильича, действующего в соответствии с Уставом", "Устава"),
        ("в лице директора Зуева Олега Ильича (доверенность № 2)", "доверенности № 2"),
        ("в лице директора Зуева Олега Ильича, полномочия которого подтверждаются Уставом", "Устава"),
        ("от имени которого действует директор Зуев Олег Ильич на основании Устава", "Устава"),
        ("от лица которого действует директор Зуев Олег Ильич на основании Устава", "Устава"),
        ("интересы которого представляет директор Зуев Олег Ильич согласно уставу", "устава"),
        ("в лице Зуева Олега Ильича, директора, действующего в силу Устава", "Устава"),
        (
            "в лице директора Зуева Олега Ильича, действующего на основании Устава, руководствуясь законом",
            "Устава",
        ),
        ("представленное директором Зуевым Олегом Ильичом, действующим согласно Уставу", "Устава"),
    ],
)
def test_a_signatory_is_read_however_the_preamble_puts_it(words, authority):
    party = caption(f"{SECOND}, {words}, с другой стороны").parties[1]
    assert (party.representative, party.authority) == ("директора Зуева Олега Ильича", authority)
    assert (party.position, party.signer) == ("Директор", "О. И. Зуев")


@pytest.mark.parametrize(
    "by", ["в лице управляющей организации", "от имени которого выступает управляющая организация –"]
)
def test_a_managing_company_signs_for_a_party_and_is_none_itself(by):
    words = f"{by} ООО «Кормчий» в лице директора Зуева Олега Ильича, действующего на основании договора № 2"
    _, party = caption(f"{SECOND}, {words}").parties
    assert party.representative == "директора управляющей организации «Кормчий» Зуева Олега Ильича"
    assert (party.name, party.authority, party.signer) == ("АО «Север»", "договора № 2", "О. И. Зуев")


@pytest.mark.parametrize(
    ("details", "signer"),
    [
        (
            "Поставщик: ООО «Юг»\nДиректор ____ И.П. Лосев\nПокупатель: АО «Север»\nПрезидент ____ Зуев О.И.",
            "О. И. Зуев",
        ),
        ("Покупатель | Поставщик\nПрезидент | Директор\n____ /О.И. Зуев/ | ____ /И.П. Лосев/", "О. И. Зуев"),
        ("Поставщик: ООО «Юг»\nПокупатель: АО «Север»\nДиректор ____ И.П. Лосев", None),
    ],
)
def test_a_signer_whom_the_preamble_lacks_comes_from_the_details(details, signer):
    opening = f"ДОГОВОР № 4\n{FIRST}{SECOND}, заключили настоящий договор.\n1. Поставщик везёт фанеру."
    assert read(f"{opening}\n2. Реквизиты сторон\n{details}").parties[1].signer == signer


@pytest.mark.parametrize(
    ("title", "subject", "city"),
    [
        ("Д О Г О В О Р З А Й М А\n03.02.2026 № 4\nгород Тверь", "договору займа № 4 от", "г. Тверь"),
        (
            "ДОГОВОР № 4\nна ремонт крыши\nМесто заключения: Тверь",
            "договору на ремонт крыши № 4 от",
            "г. Тверь",
        ),
        (
            "ДОГОВОР-ОФЕРТА\nТверь, редакция от 3 мая 2026 года",
            "договору-оферте в редакции от 3 мая 2026 г.",
            "г. Тверь",
        ),
    ],
)
def test_a_title_may_go_on_under_its_number_and_name_a_bare_city(title, subject, city):
    found = caption(title=title)
    assert (found.subject[: len(subject) + 2], found.city) == (f"к {subject}", city)


def test_two_names_with_a_slash_between_them_are_one_party():
    found = read(
        "Sponsorship Agreement\nThis Agreement is made by and between Oak Inc., located at 1 Elm Street "
        '(hereinafter "OAK"), and Pine International, LLC / Fir Technologies, Inc. located at 2 Ash Road '
        '(hereinafter "FIR").\n1. OAK shall paint the car, and FIR shall pay.'
    )
    assert [it.name for it in found.parties] == [
        "Oak Inc.",
        "Pine International, LLC / Fir Technologies, Inc.",
    ]


def test_parties_may_be_the_items_of_a_list_and_a_surname_is_spelt_as_it_is_signed():
    found = read(
        f"ДОГОВОР № 4\nНастоящий договор заключён между:\n(1) {FIRST}\n(2) {SECOND}, в лице врио директора "
        "Белого Льва Ильича, действующего на основании приказа.\n1. Поставщик везёт фанеру.\n"
        "2. Подписи сторон\n____ Л.И. Белый"
    )
    assert [(it.position, it.signer) for it in found.parties] == [
        ("Директор", "И. П. Лосев"),
        ("Врио директора", "Л. И. Белый"),
    ]


def test_an_addendum_is_cited_with_its_contract():
    title = "ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 2\nк договору поставки № 4 от 10.01.2025\nг. Тверь 3 марта 2026 г."
    assert caption(title=title).subject.endswith(
        "№ 2 от «03» марта 2026 г. к договору поставки № 4 от 10.01.2025"
    )


def test_a_contract_that_is_reached_rather_than_concluded_is_a_contract():
    found = read(
        "РАМОЧНЫЙ ДОГОВОР № 4\nМежду АО «Юг» (ниже – Покупатель) и Производственным "
        "кооперативом «Север» (ниже – Продавец) достигнуто соглашение.\n1.1) Продавец везёт фанеру."
    )
    assert (found.document_form, found.parties[1].name) == ("contract", "Производственный кооператив «Север»")
