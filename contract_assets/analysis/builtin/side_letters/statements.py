"""Cuts a side letter into statements, the units that are classified: a paragraph with its list."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from contract_assets.analysis.builtin.side_letters.outline import Node, Role, is_sentence
from contract_assets.analysis.builtin.side_letters.prose import ELIGIBILITY, LISTS_TESTS, MODAL, Prose, Range
from contract_assets.analysis.headings import is_heading
from contract_assets.language.clause_numbers import Style
from contract_assets.language.patterns import lazy

# Openings that refer to the previous sentence: "The foregoing does not apply", "Any such notice".
REFERS_BACK = lazy(
    r"(?i)(?:the foregoing|(?:any |each |no )?such\b|(?:this|that|these|those) "
    r"(?!letter|side|agreement|deed|master)"
    r"|for the avoidance|for (?:the )?purposes? of (?:this|the foregoing)|provided|however|but\b"
    r"|if so\b|in (?:that|such|each) "
    r"|notwithstanding the (?:foregoing|above)|nothing in this (?:paragraph|section|clause)|where that"
    r"|(?:sub-?)?(?:paragraph|clause|section) \S+ (?:does|shall|will) not|the "
    r"(?:rights?|election|reduction) (?:in|under)"
    r"|при этом|так(?:ое|ой|ая|ие) |указанн|это |данное|в этом случае|однако)"
)
# A lead-in that grants nothing by itself, so that each of its items may be a right of its own.
_BARE_LEAD_IN = lazy(
    r"(?i)(?:as follows|(?:the )?following"
    r"(?: (?:terms|rights|undertakings|provisions|обязательства))?(?: appl(?:y|ies))?"
    r"|(?:agrees?|confirms?|undertakes?|acknowledges?|covenants?)(?: (?:with|to) [\w ]{3,30}?)?(?: that| to)?"
    r"|shall(?: also)?|will|may|entitled to|следующее|нижеследующем|обязуется|вправе)\s?[:—–-]$"
)
_LONGEST_BARE_LEAD_IN = 20  # Words.
_EXCEPTS = lazy(r"(?i)\b(?:not|no|except|other than|exclud\w+|save|кроме|исключением|не)\b")


class Tie(Enum):
    """How closely a statement is connected to the one before it."""

    NONE = auto()
    NEXT_PARAGRAPH = auto()  # In a letter with no numbers or headings.
    SIBLING = auto()  # 4.2 after 4.1.
    SAME_CLAUSE = auto()


@dataclass
class Statement:
    node: Node
    start: int  # Includes its number, and any headings just above it.
    parts: list[Range]  # Its paragraph past number and heading, then each item of its list.
    tie: Tie
    is_formal: bool = False  # Whether it is in the letterhead, the preamble or the signatures.

    @property
    def whole(self) -> Range:
        return Range(self.start, self.parts[-1].end)


def statements_of(prose: Prose, nodes: list[Node]) -> list[Statement]:
    statements: list[Statement] = []
    for node, following in zip(nodes, [*nodes[1:], None], strict=True):
        if node.heading and not node.paragraphs and _is_left_over(prose, node, following):
            statements.append(Statement(node, node.start, [node.heading], Tie.NONE, is_formal=True))
        for index, paragraph in enumerate(node.paragraphs):
            before = statements[-1] if statements else None
            if before and _is_item_of(prose, before, node, paragraph):
                before.parts.append(Range(node.start if index == 0 else paragraph.start, paragraph.end))
                continue
            tie = _tie(before.node, node) if before else Tie.NONE
            start = paragraph.start if index else _start_of(node, tie)
            statements.append(Statement(node, start, [paragraph], tie))
    _mark_formalities(prose, statements)
    return statements


def _is_left_over(prose: Prose, node: Node, following: Node | None) -> bool:
    """Whether an outline node with no paragraphs must be classified by itself, so that its words are kept.

    That is so for a heading with nothing beneath it, such as a line of an address.
    """
    if following is None or following.parent is not node:
        return True
    return node.role is Role.PART and not all(
        map(is_heading, prose.paragraphs_at(Range(node.start, following.start - 1)))
    )


def clause_of(node: Node) -> Node:
    """The node that a lawyer would call the clause: 5 for 5(a), but 5.1 for 5.1."""
    while node.parent:
        above = node.parent
        is_item = node.role in (Role.BULLET, Role.LETTER) or (node.marker and not node.marker.is_decimal)
        if not is_item or above.role not in (Role.NUMBERED, Role.HEADED) or node.heading:
            break
        if above.role is Role.HEADED and node.marker and node.marker.style in (Style.CAPITAL, Style.DIGIT):
            break
        node = above
    return node


def _start_of(node: Node, tie: Tie) -> int:
    clause = clause_of(node)
    return clause.start if tie is not Tie.SAME_CLAUSE and not clause.paragraphs else node.start


def _tie(before: Node, node: Node) -> Tie:
    one, other = clause_of(before), clause_of(node)
    if one is other:
        return (
            Tie.SAME_CLAUSE
            if other.role in (Role.NUMBERED, Role.HEADED, Role.CLOSING)
            else Tie.NEXT_PARAGRAPH
        )
    shares_section = other.parent in (one, one.parent) and other.parent and other.parent.role is Role.NUMBERED
    is_numbered_alike = one.marker and other.marker and one.marker.value[:-1] == other.marker.value[:-1] != ()
    return Tie.SIBLING if shares_section or is_numbered_alike else Tie.NONE


def _is_item_of(prose: Prose, before: Statement, node: Node, paragraph: Range) -> bool:
    """Whether a paragraph continues the previous statement's sentence, as a list item does."""
    lead_in, words = prose.words(before.parts[0]), prose.words(paragraph)
    is_beneath = node is not before.node and before.node in node.lineage()
    if before.is_formal or node.role is Role.CLOSING or not (is_beneath or node is before.node):
        return False
    if ELIGIBILITY.match(lead_in):
        return len(before.parts) == 1
    if LISTS_TESTS.search(f"{lead_in} ") and not _BARE_LEAD_IN.search(lead_in):
        return is_beneath or words[0].islower()
    if is_beneath and " | " in words and not MODAL.search(words):
        return before.node.role is not Role.LETTER or len(before.parts) > 1 or lead_in.endswith(":")
    if not lead_in.endswith((":", "—", "–", ",")) or (not is_sentence(lead_in) and len(lead_in) < 30):
        return False
    says_little = len(lead_in.split()) < _LONGEST_BARE_LEAD_IN or _PREAMBLE.search(lead_in)
    if says_little and _BARE_LEAD_IN.search(lead_in) and not _EXCEPTS.search(lead_in[-120:]):
        return False
    if words[0].islower() or not is_sentence(words):
        return True
    is_first_of_item = is_beneath and paragraph == node.paragraphs[0] and not node.heading
    return (
        is_first_of_item and before.node.role in (Role.NUMBERED, Role.HEADED) and clause_of(node) is not node
    )


# (the "Investor"), (далее — «Фонд»), "agrees as follows"
_PREAMBLE = lazy(
    r"(?i)\((?:[^()]{0,30})[\"“«'‘](?:the )?"
    r"(?:investor|fund|partnership(?: agreement)?|company|general partner|lpa|фонд|инвестор)[\"”»'’]"
    r"|agrees? (?:with \w+ (?:\w+ )?)?(?:as follows|to the following)|^whereas|нижеследующем"
    r"|^reference is|^we refer"
)
_RECITALS = lazy(r"(?i)background|recitals?|whereas|parties|between|introduction|преамбула")
# "This Part applies only to banks.", "The General Partner agrees that:"
_LEADS_IN = lazy(
    r"(?i)(?:(?:the \w+ (?:of|in) )?this (?:part|section|article|schedule)|the following)(?: \w+){0,3} "
    r"(?:appl(?:y|ies)|available)(?:[^.]|\.\S)*\.?|[^.]{0,200}(?:agrees?|that|follows|following|shall|will):"
)
_SCHEDULE = lazy(r"(?i)schedule|annex|appendix|exhibit|приложение")
_PREAMBLE_REACH = 3500
_MOST_PREAMBLES = 4


def _heads_sub_clauses(statement: Statement, following: Statement | None) -> bool:
    return following is not None and following.tie is Tie.SIBLING and following.node.parent is statement.node


def _end_of_front_matter(prose: Prose, statements: list[Statement]) -> int:
    """The offset where the terms begin: the first numbered clause, or else the first sentence."""
    sentences = [s for s in statements if is_sentence(prose.words(*s.parts)) or _is_numbered(prose, s.node)]
    numbered = [s for s in sentences if _is_numbered(prose, s.node)]
    if len(numbered) > len(sentences) / 2 and sentences.index(numbered[0]) <= _MOST_PREAMBLES:
        return numbered[0].start
    return next((s.start for s in statements if s in sentences[:1] or s.node.role is Role.BULLET), 0)


def _is_numbered(prose: Prose, node: Node) -> bool:
    """Whether a node is in a clause numbered "1." or "1)". Parties use (1), and recitals (A)."""
    marker = clause_of(node).marker
    in_brackets = prose.text.startswith("(", clause_of(node).start)
    return marker is not None and marker.style in (Style.DECIMAL, Style.DIGIT) and not in_brackets


def _mark_formalities(prose: Prose, statements: list[Statement]) -> None:
    front_matter_end = _end_of_front_matter(prose, statements)
    for statement, following in zip(statements, [*statements[1:], None], strict=False):
        clause_goes_on = following is not None and following.tie is Tie.SAME_CLAUSE
        node, words = statement.node, prose.words(statement.parts[0])
        is_decimal = node.marker is not None and node.marker.is_decimal
        in_recitals = not is_decimal and any(
            above.heading and _RECITALS.fullmatch(prose.words(above.heading).rstrip(":"))
            for above in list(node.lineage())[: 2 if node.marker else 1]
        )
        is_preamble = not is_decimal and statement.start < _PREAMBLE_REACH and _PREAMBLE.search(words)
        is_stray_line = (
            not node.marker
            and not is_sentence(words)
            and len(words.split()) < 9
            and not ELIGIBILITY.match(words)
        )
        is_scheduled = not (is_sentence(words) or ELIGIBILITY.match(words)) and any(
            above.heading and _SCHEDULE.match(prose.words(above.heading)) for above in node.lineage()
        )
        only_leads_in = len(statement.parts) == 1 and not clause_goes_on and _LEADS_IN.fullmatch(words)
        statement.is_formal = bool(
            statement.is_formal
            or (only_leads_in and not _heads_sub_clauses(statement, following))
            or node.role is Role.CLOSING
            or is_preamble
            or statement.start < front_matter_end
            or ((" | " in words or is_scheduled) and not re.search(r"\b[a-zа-я]{2,} [a-zа-я]|%", words))
            or (in_recitals and statement.start < _PREAMBLE_REACH)
            or (is_stray_line and len(statement.parts) == 1 and node.role is not Role.BULLET)
        )
