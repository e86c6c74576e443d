"""Where a contract's annexes and other bound papers begin, and which lines only list them."""

from collections.abc import Mapping, Sequence

from contract_assets.analysis.headings import opens_annex
from contract_assets.analysis.structure import Clause
from contract_assets.language.clause_numbers import follows
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText

_ANNEX_NAME = lazy(r"\w+(?: ?(?:№|N[oо]?\.?)? ?(?:\d+(?:\.\d+)*|[A-ZА-Я]|[IVX]+)\b)?")
_AMENDMENT = lazy(
    r"(?:[A-Z]+(?:ST|ND|RD|TH) AMENDMENT|AMENDMENT (?:NO\.|#) ?\d+)(?= TO |$)"
    r"|ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № ?\d+"
)
_ORDER_FORM = lazy(r"(ЗАКАЗ|БЛАНК ЗАКАЗА|ЗАЯВКА) (№ ?\S+)")
_OF_AN_ORDER = lazy(r"(?i) к заказу (№ ?\S+)")
_LEADER = lazy(r"(?:…\.?|\.\.)[ |]{0,3}\d{1,3}$")
LONGEST_TITLE = 150


def figures_of(number: str | None) -> tuple[int, ...]:
    """(5, 2) for 5.2 and for 5.2(a). Empty for a number in letters."""
    parts = (number or "").partition("(")[0].split(".")
    return tuple(map(int, parts)) if all(part.isdecimal() for part in parts) else ()


def lines_of_contents(text: DocumentText, clauses: Sequence[Clause]) -> set[int]:
    """The starts of the sections and annexes that are only lines of a table of contents."""
    listed: set[int] = set()
    for clause in clauses[1:]:
        line = text.paragraph_at(clause.start).text
        if not clause.number and not opens_annex(line):
            continue
        if clause.number and not _LEADER.search(line[-20:]):
            break
        if clause.number or listed:
            listed.add(clause.start)
    else:
        return set()
    return listed if len(listed) > 2 else set()


def annexes_in(text: DocumentText, clauses: Sequence[Clause]) -> dict[int, str]:
    """Each annex's name, by where it starts. One that the contract's numbering runs past is only listed."""
    annexes: dict[int, str] = {}
    last: tuple[int, ...] = ()
    for clause in clauses[1:]:
        heading = clause.heading if clause.number is None and clause.parent is None else None
        if heading and opens_annex(heading) and (name := _ANNEX_NAME.match(heading)):
            # «Спецификация» right under «Приложение № 1» is that annex's title.
            above = max(annexes, default=0)
            is_title = name[0].isalpha() and clause.start - above < 2 * LONGEST_TITLE
            annexes[clause.start] = annexes[above] if above and is_title else as_a_name(name[0])
            if form := _OF_AN_ORDER.match(heading, name.end()):
                annexes[clause.start] += f" к Заказу {form[1]}"
        elif (annexes or last) and not clause.number and (bound := _AMENDMENT.match(clause.heading or "")):
            annexes[clause.start], last = bound[0].title() if bound[0].isascii() else as_a_name(bound[0]), ()
        elif figures := figures_of(clause.number):
            if last and follows(figures, last) and (not annexes or figures[0] > 1):
                annexes.clear()
            last = () if annexes else figures
        for piece in clause.pieces:
            if form := _ORDER_FORM.match(text.text, piece.start, piece.end):
                annexes[piece.start], last = f"{form[1].capitalize()} {form[2]}", ()
    return annexes


def annex_at(annexes: Mapping[int, str], offset: int) -> str | None:
    return next((annexes[start] for start in reversed(list(annexes)) if start <= offset), None)


def as_a_name(heading: str) -> str:
    """A heading without its capitals, which an annex's letter or numeral keeps."""
    if not heading.isupper():
        return heading
    first, space, rest = heading.partition(" ")
    sentences = (sentence.capitalize() for sentence in heading.split(". "))
    return ". ".join(sentences) if len(rest) > 4 else first.capitalize() + space + rest
