"""How a contract is typed does not change what is read, and no text makes the reading fail or invent."""

import re
import textwrap
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import FIELDS
from tests.every import every
from tests.prescreen.builders import BELARUSIAN, ENGLISH, SMALL_AND_CLEAN, contract, read, terms_of

CONTRACTS = (
    contract(*SMALL_AND_CLEAN),
    contract(
        "Займодавец передаёт Заёмщику 3 300 000 (три миллиона триста тысяч) рублей 00 копеек.",
        "За просрочку начисляются пени в размере 0,1 % от суммы займа, но не более 50 000 рублей.",
        "Договор заключён сроком на 3 (три) года с даты его подписания.",
        "Споры рассматривает Арбитражный суд Тверской области.",
        title="ДОГОВОР ЗАЙМА № 8",
        preamble="Общество с ограниченной ответственностью «Торговый дом «Берёзка», именуемое в дальнейшем "
        "«Займодавец», в лице директора Ёлкина Петра Ильича, действующего по доверенности от "
        "10.01.2025, с одной "
        "стороны, и гражданка Королёва Алёна Фёдоровна, именуемая «Заёмщик», заключили настоящий договор:",
    ),
    contract(
        "Агульная сума дагавора складае 4 200 (чатыры тысячы дзвесце) беларускіх рублёў.",
        "Няўстойка па дагаворы не налічваецца.",
        "Дагавор дзейнічае да 31 снежня 2026 года.",
        **BELARUSIAN,
    ),
    contract(
        "The total fee is Twelve Thousand Dollars ($12,000).",
        "This Agreement shall continue for three (3) years from the Effective Date.",
        "Any dispute shall be settled by arbitration, and either party may terminate this Agreement.",
        **ENGLISH,
    ),
)
RUSSIAN_MONTHS = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря"


def fields(text):
    """The ten fields, with names reduced to their letters: they are given as written."""
    terms = read(text)
    values = {name: getattr(terms, name) for name in FIELDS}
    return values | {
        n: re.sub(r"\W", "", values[n].lower().replace("ё", "е")) for n in ("party_a", "party_b")
    }


def wrapped(text, width):
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.splitlines())
    return "\n".join(lines)


def requoted(text, quotes):
    opened = re.sub(r'«|(?<=[ (])"', "\0", text)
    return re.sub(r'[»"]', quotes[1], opened).replace("\0", quotes[0])


def test_the_sample_contracts_are_read_in_full():
    assert [read(text).share_found for text in CONTRACTS] == [1.0] * len(CONTRACTS)


@settings(max_examples=300)
@given(
    text=st.sampled_from(CONTRACTS),
    case=st.sampled_from([str, str.upper, str.lower]),
    yo=st.sampled_from("ёе"),
    quotes=st.sampled_from(["«»", '""', "“”", "„“"]),
    space=st.sampled_from([" ", "  ", "\u00a0", "\u2009", "\u202f", "\t"]),
    width=st.integers(30, 200),
)
def test_typing_does_not_change_the_result(text, case, yo, quotes, space, width):
    retyped = case(wrapped(requoted(text, quotes), width).replace("ё", yo).replace(" ", space))
    assert fields(retyped) == fields(text)


@given(
    day=st.dates(date(2026, 3, 3), date(2060, 12, 31)),
    spelling=st.sampled_from(
        [
            "{0:%d.%m.%Y}",
            "{0:%d.%m.%y} г.",
            "{0:%d/%m/%Y}",
            "{0}",
            "«{0:%d}» {1} {0.year} г.",
            "{0.day} {1} {0.year} года",
        ]
    ),
)
def test_a_dates_spelling_does_not_change_it(day, spelling):
    written = spelling.format(day, RUSSIAN_MONTHS.split()[day.month - 1])
    terms = terms_of(f"Договор действует по {written} включительно.", heading=f"г. Тверь {written}")
    assert terms.start_date == day
    assert terms_of(f"Договор действует по {written} включительно.").end_date == day


@given(
    kopecks=st.integers(100, 10**13),
    marks=st.sampled_from([(" ", ","), ("\u00a0", "."), (".", ","), (",", "."), ("", ","), (" ", "-")]),
)
def test_an_amounts_separators_do_not_change_it(kopecks, marks):
    figure = f"{kopecks // 100:,}".replace(",", marks[0]) + f"{marks[1]}{kopecks % 100:02}"
    assert terms_of(f"Цена Договора — {figure} руб.").total_amount * 100 == kopecks


PIECES = st.sampled_from(sorted({piece for text in CONTRACTS for piece in re.findall(r"\w+ ?|\W", text)}))


@settings(max_examples=300)
@given(
    text=st.sampled_from(CONTRACTS),
    cuts=st.lists(st.integers(0, 900), min_size=2, max_size=2).map(sorted),
    junk=st.lists(PIECES | st.text(max_size=3) | st.sampled_from(["| ", "___", "9" * 40, "İ"]), max_size=30),
)
def test_every_value_of_a_damaged_text_points_at_its_words(text, cuts, junk):
    damaged = text[: cuts[0]] + "".join(junk) + text[cuts[1] :]
    terms, whole = read(damaged), DocumentText.of_lines(damaged).text
    assert every(terms.evidence.get(name) or getattr(terms, name) in (None, False) for name in FIELDS)
    holders = (*terms.parties, *terms.cautions, *terms.conflicts)
    spans = [span for spans in (*terms.evidence.values(), *(h.spans for h in holders)) for span in spans]
    assert [span for span in spans if not span.matches(whole)] == []
