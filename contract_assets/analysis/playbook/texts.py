"""Words a finding: its explanation, and the wording to send to the counterparty."""

import re
from datetime import date
from decimal import Decimal

from contract_assets.analysis.models import Edit, Finding, Severity
from contract_assets.analysis.playbook.contract import Contract, Hit, Value
from contract_assets.analysis.playbook.leftovers import has_signs, leftovers
from contract_assets.analysis.playbook.models import Burden, Rule, Texts
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.repairs import as_sentence, edited, is_added
from contract_assets.analysis.structure import clause_number_at
from contract_assets.language.folding import fold_case
from contract_assets.language.own_name import renamed
from contract_assets.language.sentences import ends_statement
from contract_assets.language.text import Span
from contract_assets.messages import Message

_FARTHEST_ENDING = 150  # Further from the figure that it limits, an ending seems to limit something else.
_EACH_PARTY = Texts(ru="каждая Сторона", en="each party")
_A_PARTY = Texts(ru="Сторона", en="a party")
_THE_OTHER = Texts(ru="другая Сторона", en="the other party")
_OUR_SIDE = Texts(ru=" (наша сторона)", en=" (our side)")
_MAY_BE_UNREAD = Texts(
    ru=" Часть страниц не прочитана: условие может быть на них.",
    en=" Some pages were not read: the clause may be on them.",
)
_TEN_DAYS = Texts(
    ru=" Десять дней просрочки, если считать от всей цены договора, обойдутся в {cost} {currency}.",
    en=" Ten days' delay, counted on the whole price, would cost {cost} {currency}.",
)


def finding_of(rule: Rule, contract: Contract, hit: Hit, against: Side | None, is_unsure: bool) -> Finding:
    language, rule = contract.language, _suited(rule, contract, hit)
    spans = tuple(map(contract.scan.span, hit.places))
    sides = {"party": against, "other": None if against is EACH else contract.other(against)}

    def values_in(language: str) -> dict[str, str]:
        given = {"term": "", **rule.parameters, **hit.values}
        written = {name: _written(value, language) for name, value in given.items()}
        return written | _labels(sides, language) | {"sentence": as_sentence(spans[0].quote) if spans else ""}

    def explained_in(language: str) -> str:
        values = values_in(language)
        # The fallback wording goes to the counterparty, so only the message says which side is ours.
        for name, side in sides.items():
            values[name] += _OUR_SIDE.in_language(language) * (side in contract.ours)
        words = _filled(rule.message.in_language(language), values)
        if hit.ten_days_cost and (currency := contract.terms.currency):
            cost = _written(round(hit.ten_days_cost, 2), language)
            words += _TEN_DAYS.in_language(language).format(cost=cost, currency=currency)
        return words + _MAY_BE_UNREAD.in_language(language) * is_unsure

    own = explained_in(language)
    # Whoever sends a wording has taken the risk for their own.
    if against is None and len(contract.ours) == 1 and Burden.OURS in rule.report_for:
        named = {"party": contract.ours[0], "other": contract.other(contract.ours[0])}
    else:
        named = sides
    values = values_in(language) | _labels(named, language)
    values |= {name: _as_it_is_called(contract, side) for name, side in named.items() if side and side.label}
    if named["other"] is None and named["party"] is not EACH and len(contract.sides) > 2:
        values["other"] = "______"  # Among several, only a person can say which.
    template = renamed(rule.fallback.in_language(language), contract.own_name)
    template = "{sentence} " + template if hit.is_omission else template
    if values["other"] == _THE_OTHER.in_language(language) and template.startswith(
        "{other}"
    ):  # No party is named for it to be another.
        values["other"] = _A_PARTY.in_language(language)
    fallback = _filled(template, values)
    turns = _turns(contract, hit, "next_matter")
    edits = _edits(rule, contract, hit, values, turns)
    lapses, displaced = bool(edits and rule.repair and rule.repair.lapses), []
    if not edits and fallback and spans and "{sentence}" not in template:
        edits = _last_part_replaced(hit, spans, fallback, turns or _turns(contract, hit, "at_that_price")[:1])
        if not is_added(rule.id):
            displaced = leftovers(contract, hit.places[0], rule, fallback)
            displaced = [place for place in displaced if not edits or place.start > hit.places[0].start]
    elif edits and rule.repair and rule.repair.words:
        others = (
            it for it in leftovers(contract, hit.places[0], rule, spans[0].quote) if it != hit.places[0]
        )
        displaced = [it for it in others if has_signs(contract.scan.folded[slice(*it)], rule.displaces)]
    return Finding(
        rule=rule.id,
        severity=_severity(rule, hit.size),
        message=Message.bilingual(own, explained_in("ru")) if language == "en" else Message.verbatim(own),
        spans=spans,
        clause_number=clause_number_at(contract.clauses, spans[0].start) if spans else None,
        fallback_wording=as_sentence(edited(spans[0], edits)) if edits else fallback or None,
        legal_reference=rule.references.get(contract.law or ""),
        edits=edits,
        wording_apart=fallback.removeprefix(values["sentence"]).strip() if edits and not lapses else None,
        displaced=tuple(map(contract.scan.span, displaced)),
    )


def _suited(rule: Rule, contract: Contract, hit: Hit) -> Rule:
    """The rule with the wording of its first variant that fits."""
    quoted = contract.reading.at(hit.places[0].start) if rule.variants and hit.places else None
    for variant in rule.variants:
        if (
            all(quoted and quoted.has(concept) for concept in variant.having)
            and not (quoted and quoted.has(*variant.without))
            and (not variant.types or contract.terms.contract_type in variant.types)
            and (not variant.we or any(side.capacity is variant.we for side in contract.ours))
            and (not variant.in_contract or any(contract.reading.saying(variant.in_contract)))
        ):
            return rule.model_copy(update={"fallback": variant.fallback, "repair": None})
    return rule


def _labels(sides: dict[str, Side | None], language: str) -> dict[str, str]:
    against, other = sides["party"], sides["other"]
    return {
        "party": (against and against.label) or (_EACH_PARTY if against else _A_PARTY).in_language(language),
        "other": other.label if other else _THE_OTHER.in_language(language),
    }


def _as_it_is_called(contract: Contract, side: Side) -> str:
    """A party's label, with "the" if an English contract mostly writes it so."""
    if contract.language != "en":
        return side.label
    text = contract.scan.text
    with_article = text.count(f"the {side.label}") + text.count(f"The {side.label}")
    return "the " * (2 * with_article > text.count(side.label)) + side.label


def _severity(rule: Rule, size: Decimal | None) -> Severity:
    reached = [
        (least, severity) for severity, least in rule.sizes.items() if size is not None and size >= least
    ]
    return max(reached)[1] if reached else rule.severity


def _turns(contract: Contract, hit: Hit, concept: str) -> list[int]:
    """The commas at which the quoted sentence goes on to another matter: «…, а также возмещает…»."""
    statement = contract.reading.at(hit.places[0].start) if hit.places and hit.focus else None
    if statement is None or not (subjects := [n.start for n in statement.namings if n.is_subject]):
        return []
    starts = (statement.starts[words.start] - 2 for words in statement.find(concept))
    first, last = max(subjects[0], hit.places[0].start), hit.places[0].end
    return [at for at in starts if first < at < last and contract.scan.folded[at] == ","]


def _last_part_replaced(
    hit: Hit, spans: tuple[Span, ...], wording: str, turns: list[int]
) -> tuple[Edit, ...]:
    """Where only the end of a sentence is at fault, cuts that and puts our wording after what is left."""
    if (
        not turns
        or turns[-1] > max(hit.focus, hit.focus_end)
        or not spans[0].quote.endswith(".")
        or " | " in spans[0].quote
    ):
        return ()
    end = spans[0].end - 1
    return Edit(start=turns[-1], end=end, text=""), Edit(start=end, end=end, text=f". {wording.rstrip('.')}")


def _edits(
    rule: Rule, contract: Contract, hit: Hit, values: dict[str, str], turns: list[int]
) -> tuple[Edit, ...]:
    """The rule's repair of the quoted sentence. There is none for a table's row or the opener of a list."""
    spans, language = tuple(map(contract.scan.span, hit.places[:1])), contract.language
    if not (rule.repair and spans) or " | " in spans[0].quote:
        return ()
    if rule.repair.words:
        return _swaps(rule, rule.repair.words, spans[0])
    edits, (figure, ending) = [], (rule.repair.figure, rule.repair.ending)
    if figure:
        if not hit.figure or not spans[0].start <= hit.figure.start < hit.figure.end <= spans[0].end:
            return ()
        start, end = hit.figure
        edits.append(Edit(start=start, end=end, text=figure.in_language(language).format_map(values)))
    if ending:
        if spans[0].quote.endswith(":"):
            return ()
        quote = spans[0].quote
        words = renamed(ending.in_language(language), contract.own_name).format_map(values)
        keeps_stop = quote.endswith(".") and not ends_statement(quote)  # It is an abbreviation's: «руб.»
        keeps_stop |= quote.endswith("г.") and quote[:-2].rstrip()[-1:] in "0123456789_"
        keeps_stop &= not (language == "en" and quote[-3:-2] == " ")  # "Annex A."
        end = spans[0].end if keeps_stop else spans[0].start + len(quote.rstrip(".;, \n"))
        if contract.scan.text.startswith(",", spans[0].end):  # Their sentence goes on.
            end, keeps_stop = spans[0].end, False
        if (turn := next((at for at in turns if at > hit.focus), None)) and not words.startswith(";"):
            end, keeps_stop = turn, False
        if (
            not edits
            and hit.focus
            and end - hit.focus > _FARTHEST_ENDING
            and "{sentence}" in rule.fallback.ru
        ):
            return ()
        edits.append(Edit(start=end, end=end, text=words + "." * keeps_stop))
    return tuple(edits)


def _swaps(rule: Rule, words: dict[str, str], span: Span) -> tuple[Edit, ...]:
    theirs = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    edits = tuple(
        Edit(start=span.start + found.start(), end=span.start + found.end(), text=words[found[0]])
        for found in re.finditer(rf"(?<![\w-])(?<!non )(?:{theirs})(?![\w-])", span.quote)
    )
    return () if has_signs(fold_case(edited(span, edits)), rule.displaces) else edits


def _filled(template: str, values: dict[str, str]) -> str:
    """Fills a rule's text, and capitalises a party that opens a sentence: «Каждая Сторона»."""
    opening = {f"{name}_opening": _capitalised(values[name]) for name in ("party", "other")}
    template = ". " + template
    for name in ("party", "other"):
        for stop in (". ", "{sentence} "):
            template = template.replace(f"{stop}{{{name}}}", f"{stop}{{{name}_opening}}")
    return template[2:].format_map(values | opening).strip()


def _capitalised(label: str) -> str:
    """Capitalises a label, unless its first word has its own capitals, as "eGain" does."""
    return label[0].upper() + label[1:] if label.partition(" ")[0].islower() else label


def _written(value: Value, language: str) -> str:
    if isinstance(value, date):
        return value.isoformat() if language == "en" else f"{value:%d.%m.%Y}"
    if not isinstance(value, Decimal):
        return str(value)
    figure = f"{value:,.2f}" if value % 1 and value >= 100 else f"{value.normalize():,f}"
    return figure if language == "en" else figure.replace(",", " ").replace(".", ",")
