"""Gives each statement its category, from its words, its headings and its neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from contract_assets.analysis.builtin.side_letters import cues
from contract_assets.analysis.builtin.side_letters.burdens import is_burden
from contract_assets.analysis.builtin.side_letters.classifier import load_classifier
from contract_assets.analysis.builtin.side_letters.cues import Scores
from contract_assets.analysis.builtin.side_letters.outline import Node, Role
from contract_assets.analysis.builtin.side_letters.prose import MODAL, Prose, Range
from contract_assets.analysis.builtin.side_letters.riders import (
    bars_disclosure,
    bars_election,
    without_riders,
)
from contract_assets.analysis.builtin.side_letters.statements import REFERS_BACK, Statement, Tie, clause_of
from contract_assets.analysis.builtin.side_letters.themes import touches
from contract_assets.analysis.builtin.vectors import softmax
from contract_assets.language.patterns import lazy

BOILERPLATE, OTHER, MFN = "boilerplate", "other", "mfn"

# In log-odds. A heading settles a close call, but clear words overrule it: headings mislead.
_OWN_HEADING = 2.5
_HEADING_ABOVE = 1.2
_PART_HEADING = 0.7
_FORMAL_PLACE = 9.0
_DEFINITION = 6.0
_RIDER_ALONE = 6.0
# In log-odds too: what it costs for a statement to leave the category of the one before it.
_LEAVING = {Tie.NONE: 0.0, Tie.NEXT_PARAGRAPH: 1.0, Tie.SIBLING: 1.2, Tie.SAME_CLAUSE: 4.0}
_LEAVING_WHILE_REFERRING_BACK = 2.5
_LEAVING_THE_HEADINGS_SUBJECT = 2.5
_LEAVING_FOR_A_PASSING_SUBJECT = 3.0
_LEAVING_MFN_FOR_A_CARVE_OUT = 12.0
# How sure a sentence must be of another category to leave its paragraph.
_SURE_OF_SECOND_RIGHT = 0.985
_SURE_WHEN_ANNOUNCED = 0.85
_LEAST_CONFIDENCE = 0.25  # Beneath it a category is a guess, and the clause is offered as `other`.

_LONGEST_MERE_PREAMBLE = 150

_DEFINES = lazy(
    r"(?:(?:In this \w+|For (?:the )?purposes of this \w+),? )?(?:[Aa]n? )?"
    r"[\"“«'‘][^\"”»]{2,50}[\"”»'’],? (?:means|shall mean|has the meaning|is an?|означает|[—–-] )"
)
_CARVE_OUT = lazy(
    r"(?i)\b(?:not?|nothing|cannot)\b.{0,70}\b"
    r"(?:apply|extend|reach|cover|elect|entitle|include|available|choose|pick|claim)"
    r"|\b(?:exclude[ds]|carved? out|exceptions?)\b|не распространя|не применя|не вправе выб"
)
_LOCKS_IN = lazy(r"(?i)transfer|assign|sell|уступ|отчужд")
_TELLS = lazy(
    r"(?i)\b(?:inform|notif|tell|told|advise|send|sent|cop(?:y|ie)|minutes|summar|materials|papers|report"
    r"|сообщ|уведом|направ|протокол)"
)
_SEATS = lazy(
    r"(?i)\b(?:appoint|designat|designee|nominat|nominee|seat|observ|attend|serve|sit\b|listen|represent"
    r"|delegate"
    r"|(?:a|one|voting) (?:member|place)\b|membership|назнач|представител|наблюдател|мест[оа]\b|участв"
    r"|член\b)"
)
_NO_SEAT = lazy(r"(?i)\b(?:not|no|nothing|neither|without)\b(?:(?! may | shall | will )[^.,;]){0,90}")
_ELECTION = lazy(r"(?i)\b(?:elect|choose|pick|mfn|most.favou?red|выб[ои]?р)")
_ADDS_A_RIGHT = lazy(r"(?i)in addition,|separately|additionally|кроме того|.{0,40}\b(?:also|также)\b")
_TWO_SUBJECTS = lazy(r"(?i) (?:and|&|и) |[;,/]")


@dataclass(frozen=True)
class Labelled:
    """One clause of a side letter: its statements, and the category that they were given."""

    category: str
    confidence: float
    statements: tuple[Statement, ...]


class Labeller:
    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._categories = cues.categories()
        self._word_scores = cache(self._score_words)
        self._heading_scores = cache(self._score_headings)
        self._granting = cache(self._granting_words)

    def label(self, statements: list[Statement]) -> Iterator[Labelled]:
        """Labels the statements and groups them into clauses. A second right in a paragraph gets its own."""
        labels = self._likeliest_labels(statements)
        first = 0
        for stop in range(1, len(statements) + 1):
            label = labels[first]
            goes_on = stop < len(statements) and labels[stop] == label
            if goes_on and self._joins(statements[stop - 1], statements[stop], label):
                continue
            agrees = first > 0 and labels[first - 1] == label
            support = self._cost_of_leaving(statements[first])[label] if agrees else 0.0
            yield from self._clauses(statements[first:stop], label, support)
            first = stop

    def _only(self, category: str, weight: float) -> Scores:
        scores = np.zeros(len(self._categories))
        scores[self._categories.index(category)] = weight
        return scores

    def _score_words(self, words: str) -> Scores:
        scores = load_classifier().scores(words)
        seat, reporting = map(self._categories.index, ("lpac_seat", "reporting"))
        # News of a committee is no seat on it.
        if _TELLS.search(words) and not _SEATS.search(_NO_SEAT.sub("", words)):
            scores[[seat, reporting]] = scores.min(), scores[[seat, reporting]].max()
        if (
            ". " not in words and touches(words, "mfn") and bars_election(words)
        ):  # A bar is no right to elect.
            scores[self._categories.index(MFN)] = scores.min()
        return scores

    def _score_headings(self, node: Node) -> Scores:
        scores = np.zeros(len(self._categories))
        headings = [(above, above.heading) for above in node.lineage() if above.heading]
        for weight, (above, heading) in zip((_OWN_HEADING, _HEADING_ABOVE), headings, strict=False):
            hits = np.array(cues.heading_hits(cues.plain(self._prose.words(heading)).rstrip(".:")))
            scores = np.maximum(scores, hits * (_PART_HEADING if above.role is Role.PART else weight))
        return scores

    def _granting_words(self, *parts: Range) -> str:
        """The words that say what is granted. A rider names elections and transfers, and grants neither."""
        sentences = (
            self._prose.words(sentence) for part in parts for sentence in self._prose.sentences(part)
        )
        return " ".join(filter(None, map(without_riders, sentences)))

    def _scores(self, statements: list[Statement]) -> Scores:
        first = statements[0]
        words = self._prose.words(*(part for statement in statements for part in statement.parts))
        if not all(statement.is_formal for statement in statements):
            words = self._granting(*(part for statement in statements for part in statement.parts))
            if not words or (is_burden([words]) and _LOCKS_IN.search(words)):
                return self._only(OTHER, _RIDER_ALONE if first.tie is Tie.NONE else 0.0)
            if bars_disclosure(words) and ". " not in words:
                return self._only("confidentiality", _RIDER_ALONE if first.tie is Tie.NONE else 0.0)
            defines = first.tie is not Tie.SAME_CLAUSE and _DEFINES.match(words)
            by_place = self._only(BOILERPLATE, _DEFINITION if defines else 0.0)
            return self._word_scores(words) + self._heading_scores(first.node) + by_place
        # A preamble may run on into a right, so the words of a long one still count.
        is_long = len(statements) == 1 and len(words) > _LONGEST_MERE_PREAMBLE and MODAL.search(words)
        return self._only(BOILERPLATE, _FORMAL_PLACE) + (self._word_scores(words) if is_long else 0.0)

    def _cost_of_leaving(self, statement: Statement) -> Scores:
        """The Viterbi penalty for changing category at this statement, for each previous category."""
        costs = np.full(len(self._categories), _LEAVING[statement.tie])
        if statement.is_formal:
            return costs
        words = self._granting(*statement.parts)
        refers_back = not words or REFERS_BACK.match(words)
        in_one_clause = statement.tie is Tie.SAME_CLAUSE or (
            statement.tie is Tie.SIBLING and not clause_of(statement.node).heading
        )
        if statement.tie is not Tie.NONE and refers_back:
            costs += _LEAVING_WHILE_REFERRING_BACK
        best = int(self._word_scores(words).argmax())
        named = np.flatnonzero(self._heading_scores(statement.node) == _OWN_HEADING)
        if in_one_clause and len(named) == 1 and not cues.outranks()[best, named[0]]:
            costs[named] += _LEAVING_THE_HEADINGS_SUBJECT
        if in_one_clause:
            cost = _LEAVING_FOR_A_PASSING_SUBJECT / (1 if statement.tie is Tie.SAME_CLAUSE else 2)
            costs += cost * cues.outranks()[:, best]
        if (in_one_clause or refers_back or _ELECTION.search(words[:250])) and _CARVE_OUT.search(words[:250]):
            costs += self._only(MFN, _LEAVING_MFN_FOR_A_CARVE_OUT)
        costs[self._categories.index(BOILERPLATE)] /= 4  # Boilerplate is a mixture, and predicts little.
        return costs

    def _likeliest_labels(self, statements: list[Statement]) -> list[int]:
        """Finds the best-scoring sequence of categories for the statements, by the Viterbi algorithm."""
        best = np.zeros(len(self._categories))
        came_from = []
        for statement in statements:
            leaving = best - self._cost_of_leaving(statement)
            left = int(leaving.argmax())
            came_from.append((best >= leaving[left], left))
            best = np.maximum(best, leaving[left]) + self._scores([statement])
        labels = [int(best.argmax())]
        for stays, left in reversed(came_from[1:]):
            labels.append(labels[-1] if stays[labels[-1]] else left)
        return labels[::-1]

    def _joins(self, previous: Statement, statement: Statement, label: int) -> bool:
        """Whether two neighbouring statements with the same category belong to one clause."""
        if previous.is_formal or statement.is_formal:
            return previous.is_formal == statement.is_formal or statement.tie is Tie.SAME_CLAUSE
        if statement.tie is Tie.SIBLING and not clause_of(statement.node).heading:
            # 4.1 and 4.2 under the heading of their category are one right.
            is_headed = self._heading_scores(statement.node)[label] == _OWN_HEADING
            is_rider = not self._granting(*statement.parts)
            return bool(is_headed or is_rider or REFERS_BACK.match(self._prose.words(statement.parts[0])))
        return statement.tie in (Tie.SAME_CLAUSE, Tie.NEXT_PARAGRAPH)

    def _clauses(self, statements: list[Statement], label: int, support: float) -> Iterator[Labelled]:
        category = self._categories[label]
        parts = [part for statement in statements for part in self._split(statement, label)]
        kept = [part for part in parts if isinstance(part, Statement)]
        if not kept:
            yield from (part for part in parts if isinstance(part, Labelled))
            return
        # A clause's later paragraphs may blur what its first made clear, or make clear what it left open.
        readings = [softmax(self._scores(some) + self._only(category, support)) for some in (kept, kept[:1])]
        shares = max(readings, key=lambda reading: reading[label])
        if shares[label] < _LEAST_CONFIDENCE and category != BOILERPLATE:
            shares = softmax(self._scores(kept))
            is_guess = shares.max() < _LEAST_CONFIDENCE
            label = self._categories.index(OTHER) if is_guess else int(shares.argmax())
        yield Labelled(self._categories[label], float(shares[label]), tuple(kept))
        yield from (part for part in parts if isinstance(part, Labelled))

    def _split(self, statement: Statement, label: int) -> list[Statement | Labelled]:
        """Splits a statement into sentences if some of them grant a right of another category."""
        sentences = list(self._prose.sentences(statement.parts[0]))
        if statement.is_formal or len(statement.parts) > 1 or len(sentences) == 1:
            return [statement]
        starts = [statement.start, *(sentence.start for sentence in sentences[1:])]
        parts = [replace(statement, start=at, parts=[own]) for at, own in zip(starts, sentences, strict=True)]
        seconds = [self._second_right(part, label) for part in parts]
        if all(seconds) or not any(seconds):
            return [statement]
        split: list[Statement | Labelled] = []
        for second, part in zip(seconds, parts, strict=True):
            last = split[-1] if split else None
            if isinstance(last, Labelled) and REFERS_BACK.match(self._prose.words(*part.parts)):
                split[-1] = replace(last, statements=(*last.statements, part))  # "This right applies only …"
            else:
                split.append(second or part)
        return split

    def _second_right(self, sentence: Statement, label: int) -> Labelled | None:
        node, words, category = sentence.node, self._prose.words(*sentence.parts), self._categories[label]
        shares = softmax(self._word_scores(words))
        best = int(shares.argmax())
        if self._categories[best] in (category, BOILERPLATE, OTHER) or REFERS_BACK.match(words):
            return None
        if self._categories[best] == "lpac_seat" and not _SEATS.search(_NO_SEAT.sub("", words)):
            return None
        if (category == MFN and _CARVE_OUT.search(words)) or self._granting(*sentence.parts) != words:
            return None
        heading = clause_of(node).heading
        is_in_heading = self._heading_scores(node)[best] == _OWN_HEADING and bool(
            heading and _TWO_SUBJECTS.search(self._prose.words(heading))
        )
        is_in_passing = cues.outranks()[label, best] and not is_in_heading
        is_announced = is_in_heading or category == BOILERPLATE or _ADDS_A_RIGHT.match(words)
        if is_in_passing and (not is_announced or self._categories[best] == "reporting"):
            return None
        needed = _SURE_WHEN_ANNOUNCED if is_announced else _SURE_OF_SECOND_RIGHT
        share = float(shares[best])
        return Labelled(self._categories[best], share, (sentence,)) if share >= needed else None
