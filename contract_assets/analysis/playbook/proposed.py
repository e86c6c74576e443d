"""Finds the sentence that carries a risk in a clause that the engine proposed.

The engine knows what a clause is about, in more wordings than any pattern. But its draft may be several
paragraphs long, and may deny the thing or only define it. So a finding also needs a sentence that says it.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from contract_assets.analysis.models import ProposedClause
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.reading.sides import Side
from contract_assets.language.scan import Place, Wording


class Signs(NamedTuple):
    """How a risk shows in a sentence of a clause of one category."""

    category: str
    is_risk: Callable[[Contract, Place], bool]
    telling: tuple[Wording, ...]  # Of the risky sentences, the one with most of these is quoted.
    against: Callable[[Contract, Place], Side | None]


def with_proposed(contract: Contract, worded: Iterable[Hit], signs: Signs) -> Iterator[Hit]:
    """The hits that a wording found, then one for each English clause that has the signs and no hit yet."""
    quoted: list[Place] = []
    for hit in worded:
        quoted += hit.places
        yield hit
    if contract.language != "en":
        return
    clauses = [clause for clause in contract.proposed if clause.category == signs.category]
    for clause in sorted(clauses, key=lambda clause: -clause.confidence):
        sentences = _sentences(contract, clause)
        if any(sentence in quoted for sentence in sentences):
            continue
        if risky := [sentence for sentence in sentences if signs.is_risk(contract, sentence)]:
            best = max(risky, key=lambda place: sum(contract.says(sign, place) for sign in signs.telling))
            quoted.append(best)
            yield Hit((best,), signs.against(contract, best))


def _sentences(contract: Contract, clause: ProposedClause) -> list[Place]:
    """The sentences of a clause that may set terms: no headings and no definitions."""
    found = (
        statement for span in clause.spans for statement in contract.reading.within(span.start, span.end)
    )
    return [it.place for it in dict.fromkeys(found) if not (it.is_heading or it.is_definition)]
