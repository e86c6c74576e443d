"""The short answer of a category's or a topic's cell."""

import pytest

from contract_assets.features.grid.rules.gists import Subject, gist_of

RENEWAL = (
    "8.1 Term. This Agreement runs for three (3) years and then renews for successive one (1) year terms, "
    "unless a party objects at least sixty (60) days before a term ends."
)


@pytest.mark.parametrize(
    ("category", "clause", "answer"),
    [
        (
            "penalty",
            "4.1. Арендатор платит пеню 0,3% (три десятых процента) от долга за каждый день, но не более 7%.",
            "0,3% от долга за каждый день, но не более 7%",
        ),
        (
            "price",
            "2. Цена работ составляет 48 000 (сорок восемь тысяч) рублей, с налогом 8 000 рублей.",
            "48 000 рублей",
        ),
        ("payment", "Счёт оплачивается в течение 12 (двенадцати) рабочих дней.", "в течение 12 рабочих дней"),
        ("term", "7. Договор действует до 1 марта 2031 года.", "до 1 марта 2031 года"),
        ("renewal_term", RENEWAL, "for successive one (1) year"),
        ("notice_period_to_terminate_renewal", RENEWAL, "at least sixty (60) days before"),
        ("governing_law", "К сделке применяется право Российской Федерации.", "право Российской Федерации"),
        ("governing_law", "The laws of England and Wales govern this deed.", "laws of England and Wales"),
        ("cap_on_liability", "In no event shall the Miller's liability exceed $40,000.", "$40,000"),
        (
            "insurance",
            "The Carrier shall keep cargo insurance of not less than $2,000,000 per occurrence.",
            "not less than $2,000,000 per occurrence",
        ),
        (
            "anti_assignment",
            "If the mill is sold, neither party, nor any of the agents or heirs who act in this matter, "
            "may assign this deed or any right that it gives to anyone at all without the other's consent.",
            "… neither party, nor any of the agents … this matter, may assign this deed or any right that it "
            "gives … "
            "without the other's consent",
        ),
        (
            "non_compete",
            "The Baker agrees not to open, own, manage, finance or advise, in town or within a day's ride "
            "of it, any competing shop.",
            "The Baker agrees not to open … any competing shop",
        ),
        ("our_own", "5. Тара возвращается Поставщику чистой.", "Тара возвращается Поставщику чистой"),
        ("penalty", "", ""),
    ],
)
def test_a_categorys_answer_is_its_figures_or_its_key_words_and_keeps_a_ban(category, clause, answer):
    assert gist_of([clause], Subject.of_category(category, ["Returns"])) == (0, answer)


def test_a_later_clause_answers_if_only_it_has_the_figure():
    clauses = ["Неустойка уплачивается по требованию стороны.", "За просрочку платится неустойка 2% в месяц."]
    assert gist_of(clauses, Subject.of_category("penalty", [])) == (1, "2% в месяц")


def test_a_topics_answer_is_the_sentence_that_its_examples_point_at_with_its_figures():
    examples = ["The Owner may inspect the books.", "A buyer can inspect the plant."]
    clause = (
        "The Miller keeps his accounts in good order. The Farmer may inspect the granary and the scales that "
        "stand in the yard behind the old mill by the river, on ten days' written notice."
    )
    _, answer = gist_of([clause], Subject.of_topic("Visits", examples))
    assert answer.startswith("The Farmer may inspect the granary")
    assert answer.endswith("ten days' written notice")
