"""The places of a contract that a point can be about."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

from contract_assets.analysis.headings import opens_signatures
from contract_assets.analysis.structure import Clause, cut_into_clauses, lineage
from contract_assets.features.negotiation.rules.annexes import (
    LONGEST_TITLE,
    annex_at,
    annexes_in,
    as_a_name,
    lines_of_contents,
)
from contract_assets.features.negotiation.rules.citations import Citation, Part
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import is_role
from contract_assets.language.text import DocumentText, ParagraphKind, Span

_NAMES_A_PARTY = lazy(
    r"(?i)именуем|заключ[иы]л|в лице|далее|у асобе|далей|заключают|нижеподписавш|^(?:стороны|между):"
    r"|заключ[её]но? между|between|hereinafter|\((?:the )?[\"“]"
)
_LABEL = lazy(r":| [—–|-] ")  # «Заказчик: …»
_LISTS_PARTIES = lazy(r"(?i)(?:между|паміж|between|among|parties):?$")
_MAKES_THE_CONTRACT = lazy(r"(?i)нижеследующ|о следующем|заключил|заключылі|as follows")
_DETAILS_WORD = r"(?:реквизиты|подписи|адреса|данные(?= сторон)|рэквізіты|подпісы|адрасы|signatures?)"
_BESIDE_DETAILS = (
    r"(?:и|і|сторон|участников|бакоў|юридические|юрыдычныя|почтовые|банковские|плат[её]жные|места?|нахождения"
    r"|отгрузочные|местонахождени[ея]|адрес|печати|page|of|the|parties|and|addresses)"
)
_DETAILS_HEADING = lazy(
    rf"(?i)(?:{_BESIDE_DETAILS}[, ]+)*+{_DETAILS_WORD}(?:[, ]+(?:{_DETAILS_WORD}|{_BESIDE_DETAILS})\b)*+[.:]?"
    r"|(?:(?:\w+ и )?реквизиты|(?:сведения|информация) об?) "
    r"\w+(?:тел|[чщ]ик|иар|вц|тор|ент|сторон)(?:[аяе]|ах)[.:]?"
)
_IN_CONTENTS = lazy(r"[|.…] ?\d{1,3}$")
_WORD = lazy(r"\w+")
_TAX_ID = lazy(r"(?:ИНН|УНП|ОГРН|КПП)\W{1,3}\d{9}")
_AN_ID = lazy(r"ИНН|УНП|ОГРН|БИК|(?i:паспорт|сч[её]т |р/с)")


class Place(NamedTuple):
    """One paragraph, or several in a row. The span leaves out the number that opens the first."""

    citation: Citation
    span: Span
    is_heading: bool = False
    is_whole: bool = False  # It has more than one paragraph or sub-clause.

    @property
    def key(self) -> str:
        return f"at-{self.span.start}" + f"-{self.span.end}" * self.is_whole


def places_in(text: DocumentText) -> tuple[Place, ...]:
    """Every paragraph of the contract with its citation, in text order."""
    return _of_this_copy(id(text), text)


@lru_cache(maxsize=2)
def _of_this_copy(_: int, text: DocumentText) -> tuple[Place, ...]:
    """Each request loads the text anew. To compare it with the cached one at every call would be slow."""
    return _places_in(text)


@lru_cache(maxsize=2)
def _places_in(text: DocumentText) -> tuple[Place, ...]:
    notes = [
        Place(Citation(part=Part.NOTE), p.span)
        for p in text.paragraphs
        if p.kind is ParagraphKind.NOTE and not p.is_comment
    ]
    places = _counted(_with_opening(list(_of_clauses(text))))
    return tuple(sorted(notes + places, key=lambda place: place.span.start))


def index_at(places: Sequence[Place], offset: int) -> int:
    return min(bisect_right(places, offset, key=lambda place: place.span.end), len(places) - 1)


def whole_at(text: DocumentText, index: int) -> Place:
    """The clause with its sub-clauses, or the section, preamble or annex, that starts at a paragraph."""
    first, *later = places_in(text)[index:]
    cited, end = first.citation.whole, first.span.end
    for place in later:
        if _belongs(place.citation, cited):
            end = place.span.end
        elif place.citation.part is not Part.NOTE:
            break
    return Place(cited, text.span(first.span.start, end), is_whole=end > first.span.end)


def clause_around(text: DocumentText, place: Place) -> Place:
    """All of the numbered clause that a paragraph belongs to. Any other place is returned as it is."""
    places = places_in(text)
    index = index_at(places, place.span.start)
    while place.citation.number and index and (places[index].citation.paragraph or 1) > 1:
        index -= 1
        while index and places[index].citation.whole != place.citation.whole:
            index -= 1
    if index and places[index - 1].is_heading and places[index - 1].citation == place.citation.whole:
        index -= 1
    return whole_at(text, index) if place.citation.number else place


def opens_a_whole(places: Sequence[Place], index: int) -> bool:
    """Whether a paragraph is the first of a clause, section or annex that has more."""
    cited = places[index].citation
    goes_on = index + 1 < len(places) and _belongs(places[index + 1].citation, cited.whole)
    is_first = not index or not _belongs(places[index - 1].citation, cited.whole)
    return goes_on and is_first and (cited.paragraph or 1) == 1 and cited.part not in (Part.NOTE, Part.TITLE)


def words_in(text: DocumentText, span: Span) -> str:
    """A span's words, without the footers of the pages that it runs over."""
    first = text.paragraph_at(span.start).position
    lines = zip(span.quote.split("\n"), text.paragraphs[first:], strict=False)
    return "\n".join(line for line, p in lines if p.position == first or p.kind is not ParagraphKind.NOTE)


def _belongs(inner: Citation, outer: Citation) -> bool:
    if (inner.part, inner.annex) != (outer.part, outer.annex):
        return False
    if outer.number is None:
        return outer.part is not Part.TERMS or (
            inner.heading == outer.heading and bool(inner.heading or not inner.number)
        )
    if outer.division == "chapter":  # Its clauses may count on through the contract.
        return inner.division != "chapter" or inner.number == outer.number
    if inner.number == outer.number:
        return (inner.repeat, inner.heading, inner.division) == (outer.repeat, outer.heading, outer.division)
    return f"{inner.number}.".startswith((f"{outer.number}.", f"{outer.number}("))


def _of_clauses(text: DocumentText) -> Iterator[Place]:
    clauses = cut_into_clauses(text)
    listed = lines_of_contents(text, clauses)
    annexes = annexes_in(text, [clause for clause in clauses if clause.start not in listed])
    in_details = has_terms = False
    repeats = _repeats(text, clauses, annexes, listed)
    for clause in clauses:
        if clause.start in listed:
            yield from (Place(Citation(part=Part.TITLE), span) for span in clause.spans(text))
            continue
        *_, top = above = list(lineage(clauses, clause))
        annex = annex_at(annexes, clause.start)
        if clause.number and "." not in clause.number and not clause.is_item:
            in_details = False
        in_details = not annex and (in_details or _opens_details(text, clause, has_terms))
        has_terms = has_terms or clause.number is not None
        for span in clause.spans(text):
            own = above[1:] if span.start >= (clause.resumes_at or clause.end) else above
            numbered = next((c for c in own if c.number), None)
            number, repeat = (numbered.number, repeats.get(numbered.start)) if numbered else (None, None)
            division = _division(text, clauses, numbered) if numbered else None
            if annex := annex_at(annexes, span.start):
                citation = Citation(
                    part=Part.ANNEX, annex=annex, number=number, repeat=repeat, division=division
                )
            elif in_details:
                citation = Citation(part=Part.DETAILS)
            else:
                # A list item in a section without a number is cited with the section's heading.
                is_item = number and number.startswith("(") and not top.number and top is not clauses[0]
                heading = as_a_name(top.heading) if top.heading and (is_item or not number) else None
                citation = Citation(number=number, repeat=repeat, heading=heading, division=division)
            words = without_number(span.quote) if clause.number and span.start == clause.start else span.quote
            if words:
                yield Place(
                    citation, text.span(span.end - len(words), span.end), span.end <= clause.body_start
                )


def _division(
    text: DocumentText, clauses: Sequence[Clause], clause: Clause
) -> Literal["chapter", "article"] | None:
    """Whether its number is that of a «Глава», or begins with that of a «Статья»."""
    if "." in (clause.number or "") or not clause.number:
        return None
    own = clause.number.partition("(")[0]
    top = next((it for it in lineage(clauses, clause) if it.number == own), clause)
    word = text.text[top.start : top.start + 6].lower()
    return "article" if word == "статья" else "chapter" if word == "глава " and top is clause else None


def _repeats(
    text: DocumentText, clauses: Sequence[Clause], annexes: Mapping[int, str], listed: set[int]
) -> dict[int, int]:
    """For each clause whose number another has too, by where it starts: which of them it is."""
    alike: dict[tuple[str | None, str], list[int]] = defaultdict(list)
    for clause in clauses:
        if clause.number and clause.start not in listed and _division(text, clauses, clause) != "chapter":
            *_, top = lineage(clauses, clause)
            section = top.heading if clause.number.startswith("(") and not top.number else None
            alike[annex_at(annexes, clause.start) or section, clause.number].append(clause.start)
    return {start: n for starts in alike.values() if starts[1:] for n, start in enumerate(starts, 1)}


def _opens_details(text: DocumentText, clause: Clause, has_terms: bool) -> bool:
    line = text.paragraph_at(clause.start).text
    if "." not in (clause.number or "") and _DETAILS_HEADING.fullmatch(
        line.lstrip("0123456789. ") if line[:1].isdigit() else without_number(line)
    ):
        return True
    is_a_last_section = has_terms and clause.heading and clause.start > len(text.text) / 2
    if is_a_last_section and len(_TAX_ID.findall(text.text, clause.body_start, clause.end)) > 1:
        return "." not in (clause.number or "") and not clause.is_item
    if not has_terms or clause.number:
        return False
    if clause.heading and _AN_ID.match(clause.heading):
        return True
    only_roles = len(line) < LONGEST_TITLE and all(map(is_role, _WORD.findall(line)))
    return opens_signatures(line) or (
        only_roles and bool(_AN_ID.search(text.text, clause.start, clause.start + 800))
    )


def _with_opening(places: list[Place]) -> list[Place]:
    """Marks the title and the preamble: what stands before the first section."""
    numbered = (i for i, p in enumerate(places) if p.citation.number or p.citation.annex)
    size = next(numbered, len(places))
    if 0 < size < len(places) and _LISTS_PARTIES.search(places[size - 1].span.quote[-40:]):
        # The parties are the items of a list: "(1) …", "(2) …".
        size = next((i for i in numbered if not (places[i].citation.number or "").startswith("(")), size)
    words = [place.span.quote for place in places[:size]]
    lines = ((i, line) for i, line in enumerate(words) if not _IN_CONTENTS.search(line[-8:]))
    first = next((i for i, line in lines if _NAMES_A_PARTY.search(line) or len(line) > LONGEST_TITLE), size)
    if first == size:
        first = next((i for i, line in enumerate(words) if is_role(_LABEL.split(line)[0]) and i), size)
    made = next((i for i in range(first, size) if _MAKES_THE_CONTRACT.search(words[i])), None)
    stop = (
        made + 1
        if made is not None
        else next((i for i in range(first + 1, size) if places[i].is_heading), size)
    )
    if size == len(places) and made is None:  # Neither a number nor a formula tells where the terms begin.
        first, stop = (first, first + 1) if first < size else (1, 1)
    opening = [
        Place(Citation(part=Part.TITLE if i < first else Part.PREAMBLE), place.span)
        for i, place in enumerate(places[:stop])
    ]
    return opening + places[stop:]


def _counted(places: list[Place]) -> list[Place]:
    """Numbers the paragraphs of each clause that has several, or that has sub-clauses."""
    runs = [list(run) for _, run in groupby(places, key=lambda place: place.citation)]
    counted: list[Place] = []
    begun: dict[Citation, int] = {}  # Where the text that a list has interrupted began.
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        cited = run[0].citation
        resumes = cited in begun and not run[0].is_heading and _belongs(counted[-1].citation, cited)
        before = sum(not place.is_heading for place in counted[begun[cited] :]) if resumes else 0
        begun[cited] = begun[cited] if resumes else len(counted)
        has_more = bool(cited.number and following and _belongs(following[0].citation, cited))
        is_text = [not place.is_heading or (bool(at) and not cited.number) for at, place in enumerate(run)]
        is_counted = cited.part not in (Part.TITLE, Part.DETAILS) and before + sum(is_text) + has_more > 1
        for place, counts, count in zip(run, is_text, accumulate(map(int, is_text)), strict=True):
            paragraph = before + count if is_counted and counts else None
            counted.append(place._replace(citation=cited.model_copy(update={"paragraph": paragraph})))
    return counted
