import pytest

from contract_assets.analysis.models import Answer, Circumstances, Mention, RegisteredFund
from contract_assets.analysis.register_matching import match_register, resolve
from contract_assets.messages import in_language


def resolved(name, *register):
    mention = resolve(Mention(name=name, spans=()), register)
    return mention.match, list(mention.candidates)


@pytest.mark.parametrize(
    ("written", "listed", "match"),
    [
        ("ALDER FUND III, L.P.", "Alder Fund III LP", "exact"),
        ("Alder Fund 3 Limited Partnership", "Alder Fund III, L. P.", "exact"),
        ("Alder Fund III", "Alder Fund III, L.P.", "exact"),
        ("The Teachers’ Fund", "Teachers Fund", "exact"),
        ("Birch & Sons Limited", "Birch and Sons Ltd.", "exact"),
        ("Société Lumière S.à r.l.", "Societe Lumiere SARL", "exact"),
        ("Общество с ограниченной ответственностью «Берёза»", 'ООО "Береза"', "exact"),
        ("Акционерного общества «Вектор»", "Вектор, АО", "exact"),
        ("Фонд Ольха ІІ", "Фонд «Ольха» 2", "exact"),
        ("Norland Teachers Retirment System", "Norland Teachers Retirement System", "probable"),
        ("Teachers' Retirement System of Norland", "Norland Teachers Retirement System", "probable"),
        ("Birch Intl Holdings", "Birch International Holdings", "probable"),
        ("Trustees of Ashby University", "Ashby University", "probable"),
        ("NTRS", "Norland Teachers Retirement System", "probable"),
        ("OOO Vektor", "ООО «Вектор»", "probable"),
        ("Банка Северного", "Банк Северный", "probable"),
        ("Alder Fund II, L.P.", "Alder Fund III, L.P.", "none"),
        ("Alder Fund III", "Alder Fund", "none"),
        ("Alder Fund, L.P.", "Alder Fund II, L.P.", "none"),
        ("Alder Fund III-A, L.P.", "Alder Fund III, L.P.", "none"),
        ("Alder Fund III", "Alder Parallel Fund III", "none"),
        ("Alder Fund III (Feeder), L.P.", "Alder Fund III, L.P.", "none"),
        ("Alder Fund III (Cayman)", "Alder Fund III (Lux)", "none"),
        ("Alder Fund III SCSp", "Alder Fund III, L.P.", "none"),
        ("Alder Credit Fund III", "Alder Fund III", "none"),
        ("Alder Fund III", "Alder Credit Fund III", "none"),
        ("Norland Teachers Retirement System", "Norland Police Retirement System", "none"),
        ("North Bay Trust", "South Bay Trust", "none"),
        ("ООО «Вектор»", "АО «Вектор»", "none"),
        ("Pension Fund", "Norland Pension Fund", "none"),
        ("«»", "—", "none"),
    ],
)
def test_a_name_against_one_of_the_register(written, listed, match):
    assert resolved(written, listed)[0] == match


def test_an_exact_name_wins_over_its_neighbours():
    register = ["Alder Fund II LP", "Alder Fund III LP", "Alder Fund III SCSp", "Alder Fund III Feeder LP"]
    assert resolved("Alder Fund III, L.P.", *register) == ("exact", ["Alder Fund III LP"])


@pytest.mark.parametrize(
    ("written", "register"),
    [
        ("Alder Fund", ["Alder Fund II", "Alder Fund III"]),
        ("Alder Fund III", ["Alder Fund III LP", "Alder Fund III SCSp"]),
        ("Norland", ["Norland Police Fund", "Norland Teachers Fund"]),
    ],
)
def test_names_that_fit_equally_are_all_offered(written, register):
    assert resolved(written, *register) == ("ambiguous", register)


def test_another_legal_form_is_offered_but_does_not_match():
    assert resolved("Birch LLC", "Birch Ltd", "Cedar LLC") == ("none", ["Birch Ltd"])


def test_an_empty_register_matches_nothing():
    assert resolved("Birch") == ("none", [])


def test_a_letter_uploaded_to_another_fund_gets_a_finding_in_both_languages():
    named = Mention(name="Alder Fund III, L.P.", spans=())
    register = (RegisteredFund(slug="birch", name="Birch Fund I, L.P.", investors=()),)
    answer = Answer(engine="builtin", version="1", clauses=(), fund=named)
    (finding,) = match_register(answer, Circumstances(fund="birch", register_of_funds=register)).findings
    assert finding.message == "The letter names Alder Fund III, L.P., but was uploaded to Birch Fund I, L.P.."
    assert in_language(finding.message, "ru").startswith("В сайд-леттере назван фонд Alder Fund III")
