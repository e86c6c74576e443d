import pytest

from contract_assets.analysis.builtin.side_letters.doubts import doubts_in
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from tests.analysis.builtin.side_letters.letters import PREAMBLE, answer_for, letter

FEE = "The Management Fee is reduced by 0.2%."
REPORT = "The Manager shall send the Investor unaudited accounts each quarter."


def doubts(text, kind="bars", change=lambda clause: clause):
    """The doubtful words of the fee clause, and of the reporting clause."""
    clauses = [change(it) for it in answer_for(text).clauses if it.category != "boilerplate"]
    found = zip(clauses, doubts_in(text, clauses), strict=True)
    words = {it.category: [span.quote for span in getattr(own, kind)] for it, own in reversed(list(found))}
    return words["fee_discount"], words["reporting"]


@pytest.mark.parametrize(
    "words",
    [
        "Please keep this to yourselves.",
        "Nobody else gets this.",
        "The parties regard this as a private matter.",
        "Section 14.8 of the Partnership Agreement shall not apply to this paragraph.",
        "This paragraph is a Designated Provision.",
        "[Non-MFN]",
        "It cannot be matched by later closers.",
        "The same will not be given to the rest.",
        "It is a one-off, made for the Investor alone.",
        "It sets no precedent.",
        "Latecomers gain nothing by this sentence.",
        "We agree it gladly, but on a basis that leaves the MFN untouched.",
        "We may disclose the rate to our auditors only, as it is a private arrangement.",
        "Об этом никому не сообщается.",
        "Данная льгота дана в индивидуальном порядке.",
        "Остальным участникам оно недоступно.",
    ],
)
def test_words_that_may_bar_a_term_put_it_in_doubt(words):
    assert doubts(letter(f"1. {FEE} {words}", f"2. {REPORT}")) == ([words], [])


@pytest.mark.parametrize(
    "words",
    [
        "The fee borne by the other Limited Partners shall not increase.",
        "The Investor may elect to take the reduction as a rebate.",
        "Its terms shall be no less favourable than those of any other Limited Partner.",
        "The General Partner may disclose this paragraph to other Limited Partners.",
        "The parties shall keep this letter confidential, except under a most favoured nation process.",
        "The Manager shall not publish the Investor's name.",
        "The Investor shall keep the terms of this letter confidential.",
        "Nothing in this paragraph reduces the Investor's Commitment.",
        "This right is personal to the Investor and shall not pass to any transferee.",
        "This paragraph is not available for election.",
        "This paragraph shall not be shown to other investors.",
        "Расходы остальных партнёров от этого не увеличиваются.",
    ],
)
def test_plain_words_and_bars_that_were_read_raise_no_question(words):
    assert doubts(letter(f"1. {FEE} {words}", f"2. {REPORT}")) == ([], [])


@pytest.mark.parametrize(
    ("words", "reach"),
    [
        ("Each party shall keep this letter confidential.", (1, 1)),
        ("Стороны держат настоящее письмо в секрете.", (1, 1)),
        ("Both parties shall guard the contents of this letter closely.", (1, 1)),
        ("What is agreed above goes no further.", (1, 1)),
        ("The fee arrangement shall not be disclosed to any other Limited Partner.", (1, 1)),
        ("Paragraph 1 stays between us.", (1, 0)),
        ("No third party may enforce this letter. It may be executed in counterparts.", (0, 0)),
        ("The Investor may elect any term of another side letter, but not a seat.", (0, 0)),
    ],
)
def test_a_paragraph_puts_in_doubt_all_that_it_may_speak_of(words, reach):
    assert tuple(map(len, doubts(letter(f"1. {FEE}", f"2. {REPORT}", f"3. {words}")))) == reach


def test_a_heading_or_a_footnote_may_bar_a_term():
    assert doubts(letter("PRIVATE AND CONFIDENTIAL", f"1. Fee (Confidential). {FEE}", f"2. {REPORT}")) == (
        ["Fee (Confidential)"],
        [],
    )
    body = [Block(line) for line in (PREAMBLE, f"1. {FEE}", f"2. {REPORT}")]
    noted = DocumentText.of([*body, Block("Not subject to MFN.", ParagraphKind.NOTE)])
    assert doubts(noted) == (["Not subject to MFN."],) * 2


def test_the_end_of_a_very_long_sentence_is_read():
    [words], _ = doubts(
        letter(f"1. {FEE[:-1]} for {'a year and ' * 300}a day, outside the MFN.", f"2. {REPORT}")
    )
    assert words.endswith("outside the MFN.")


def test_a_term_that_nobody_may_elect_is_still_in_doubt_for_its_secrecy():
    text = letter(f"1. {FEE} This paragraph is not electable. It stays between us.", f"2. {REPORT}")
    assert doubts(text) == (["It stays between us."], [])


def test_a_bar_is_asked_about_if_no_traits_were_read_but_not_if_a_person_took_it_off():
    text = letter(f"1. {FEE} This paragraph is not electable.", f"2. {REPORT}")

    def unticked(clause):
        return clause.model_copy(
            update={"traits": clause.traits and clause.traits.model_copy(update={"not_electable": False})}
        )

    assert doubts(text, change=unticked) == ([], [])
    assert doubts(text, change=lambda it: it.model_copy(update={"traits": None}))[0]


@pytest.mark.parametrize(
    ("words", "is_shown"),
    [
        ("Whoever takes over the Interest does not get it.", True),
        ("It lasts while the Investor is up to date with its calls.", True),
        ("It goes hand in hand with the Investor's promise to join our next fund.", True),
        ("This right is suspended while the Investor is in default.", False),
        ("It is paid quarterly in arrears.", False),
    ],
)
def test_words_that_may_end_a_term_or_set_its_price_are_shown_unless_they_were_read(words, is_shown):
    assert doubts(letter(f"1. {FEE} {words}", f"2. {REPORT}"), "riders") == ([words] * is_shown, [])


@pytest.mark.parametrize(
    ("words", "is_kept_back"),
    [
        ("In the MFN process the Manager shall redact this paragraph before any election.", True),
        ("Names in what is sent under this paragraph may be redacted.", False),
    ],
)
def test_a_clause_that_is_taken_for_an_mfn_right_may_still_hide_itself(words, is_kept_back):
    right = "The Investor may elect any more favourable term that is granted to another Limited Partner."
    text = letter(f"1. {right} {words}", f"2. {REPORT}")
    clauses = answer_for(text).clauses
    found = zip(clauses, doubts_in(text, clauses), strict=True)
    assert [bool(own.bars) for clause, own in found if clause.category == "mfn"] == [is_kept_back]
