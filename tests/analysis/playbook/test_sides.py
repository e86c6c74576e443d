import pytest

from contract_assets.analysis.models import OurSide
from tests.analysis.playbook.builders import BUYER, SELLER, assessed, belarusian, english, found, russian

DAILY = "0,5 % за каждый день просрочки"
ON_THE_BUYER = russian(f"Покупатель уплачивает Поставщику пени {DAILY}.")


@pytest.mark.parametrize(
    ("contract", "payer"),
    [
        (ON_THE_BUYER, "Покупатель"),
        (russian(f"Если Поставщик сообщил о готовности, Покупатель уплачивает пени {DAILY}."), "Покупатель"),
        (russian(f"Покупатель вправе потребовать от Поставщика уплаты пени {DAILY}."), "Поставщик"),
        (russian(f"Поставщик вправе начислить пени {DAILY}."), "Покупатель"),
        (russian(f"Поставщик имеет право на неустойку {DAILY}."), "Покупатель"),
        (russian(f"С Поставщика взыскивается неустойка {DAILY}."), "Поставщик"),
        (russian(f"За нарушение Поставщиком срока начисляется пеня {DAILY}."), "Поставщик"),
        (russian(f"При нарушении Покупателем срока он уплачивает Поставщику пени {DAILY}."), "Покупатель"),
        (russian(f"Поставщик по требованию Покупателя уплачивает пени {DAILY}."), "Поставщик"),
        (russian(f"За просрочку оплаты начисляется пеня {DAILY}."), "Покупатель"),
        (russian(f"За просрочку поставки начисляется пеня {DAILY}."), "Поставщик"),
        (russian(f"Поставщик обязан:\n2.1.1. уплатить пени {DAILY}."), "Поставщик"),
        (russian(f"Виновная Сторона уплачивает другой Стороне пени {DAILY}."), "Каждая Сторона"),
        (russian(f"Начисляется пеня {DAILY}."), "Сторона"),
        (ON_THE_BUYER.replace("Покупатель", "ПОКУПАТЕЛЬ"), "Покупатель"),
        (russian(f"С Продавца взыскиваются пени {DAILY}.").replace("Поставщик", "Продавец"), "Продавец"),
        (belarusian("Пакупнік мае права патрабаваць пеню 0,5 % за кожны дзень."), "Пастаўшчык"),
        (english("If Buyer so asks, Supplier shall pay Buyer a penalty of 1% per day."), "Supplier"),
        (english("Buyer may charge Supplier liquidated damages of $100 per day."), "Supplier"),
        (english("Ashgrove shall pay a late fee of $100 per day."), "Buyer"),
    ],
)
def test_a_neutral_finding_names_who_pays(contract, payer):
    [finding] = found("uncapped_penalty", contract)
    assert finding.message.startswith((f"{payer} платит", f"{payer} pays"))


def test_each_half_of_a_sentence_may_set_its_own_penalty():
    contract = russian(
        "Поставщик уплачивает пени 0,1 % в день, но не более 5 %, а Покупатель уплачивает пени 0,5 % в день."
    )
    assert [f.message.split()[0] for f in found("uncapped_penalty", contract)] == ["Покупатель"]
    assert not found("one_sided_penalty", contract)


def test_a_penalty_on_us_and_one_on_them_are_different_findings():
    def on_penalties(we):
        return {(f.rule, f.severity) for f in assessed(ON_THE_BUYER, we).findings if "penalty" in f.rule}

    assert ("uncapped_penalty", "high") in on_penalties(BUYER)
    assert on_penalties(SELLER) == {("counterparty_penalty", "low")}


@pytest.mark.parametrize(
    "we",
    [
        OurSide(tax_ids=("7413902758",)),
        OurSide(tax_ids=("7413 902 758",), names=("ООО «Липа»",)),
        OurSide(names=('Акционерное общество "ЯСЕНЬ"',)),
        OurSide(names=("ясень",)),
        OurSide(names=("Берёза", "АО Ясень")),
        OurSide(names=("Покупатель",)),
    ],
)
def test_our_side_is_matched_by_number_name_or_role(we):
    [finding] = found("uncapped_penalty", ON_THE_BUYER, we)
    assert finding.message.startswith("Покупатель (наша сторона)")
    assert assessed(ON_THE_BUYER, we).warnings == ()


@pytest.mark.parametrize(
    "we",
    [
        OurSide(names=("АО «Ясень-Плюс»",)),
        OurSide(names=("АО",)),
        OurSide(names=("АО «Ясень»",), tax_ids=("7811918274",)),  # A namesake.
    ],
)
def test_a_side_that_matches_no_party_gives_neutral_findings_and_a_warning(we):
    findings, warnings, *_ = assessed(ON_THE_BUYER, we)
    assert findings == assessed(ON_THE_BUYER).findings
    assert ["Our side matches no" in warning for warning in warnings] == [True]


def test_the_fallback_wording_does_not_say_which_side_is_ours():
    findings = found("one_sided_penalty", ON_THE_BUYER, BUYER) + found(
        "high_penalty_rate", ON_THE_BUYER, BUYER
    )
    assert [("наша" in f.message, "наша" in f.fallback_wording) for f in findings] == [(True, False)] * 2
