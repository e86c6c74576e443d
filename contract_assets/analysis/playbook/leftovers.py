"""Finds the words that cannot stay when our wording replaces a sentence."""

from collections.abc import Iterator

from contract_assets.analysis.playbook.contract import Contract
from contract_assets.analysis.playbook.models import Rule
from contract_assets.analysis.playbook.phrases import has_phrase
from contract_assets.analysis.reading.deeds import opens_with_infinitive
from contract_assets.analysis.reading.statement import Statement
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place

_POINTING = r"(?:эт(?:о[мй]|ого|и[хм]?|от|а)|так(?:о[мйе]|ого|и[хем]|ая)|(?:данн|указанн)(?:о\w+|ы[йх]|ая))"
_GOES_ON = lazy(
    rf"(?:в|с) {_POINTING} (?:в \w+ пункте (?:\w+ ){{0,2}})?(?:случа|момента)"
    rf"|(?:в случае|при|за) не\w+ (?:\w+ )?{_POINTING} обязанност"
    r"|in (?:such|that|this) (?:an? )?(?:case|event)"
)
_POINTS_AT = lazy(rf"\b(?:{_POINTING}|such) (?:выше )?(?!догов|согла|контр|пункт|случа|образ)(\w{{5}})")
# «Размер штрафа определяется…», «Время простоя исчисляется…», «Плата вносится…»
_WORKS_OUT = lazy(
    r"(?:(?:время|период|размер|сумма|расчет) (\w{5})|(штраф|неусто|пен[ия]|компенсац))[^.;]{0,60}?"
    r" (?:определя|исчисля|рассчитыва|начисля|уплачива|выплачива|производи)(?:[еюя])?тся"
)
_LEANS = lazy(rf"\b(?:{_POINTING}|их|ими?|соответствующ\w+|such)\b")
_BULLET = lazy(r"[-–—•] ?")
_LAST_ITEM = lazy(r"(?:or|and) \(\w{1,4}\) ")
_NEARBY = 3  # In sentences.
_MOST_SENTENCES = 8
_LONGEST_LIST = 40


def leftovers(contract: Contract, quoted: Place, rule: Rule, ours: str) -> list[Place]:
    """The sentences of its clause that say the same, that rest on it, or that are the items of its list.

    The quoted sentence is itself among the leftovers if it is all of a list's item, where a whole sentence
    of ours would not read.
    """
    if not (statement := contract.reading.at(quoted.start)) or statement.place != quoted:
        return []
    scan, line, phrases = contract.scan, contract.scan.line(quoted.start), rule.displaces
    before = [each for each in statement.earlier if each.place.start >= line.start]
    gone = [each for each in before if _says(each, phrases)]
    kept = " ".join([fold_case(ours), *(_folded(each) for each in statement.earlier if each not in gone)])
    gone += [statement, *_continuing(statement)]
    for each in _later(statement, line):
        is_next = gone[-1].number == each.number - 1
        if each in gone:
            continue
        if _says(each, phrases) or (is_next and _rests_on(each, gone, kept)):
            gone += [each, *_continuing(each)]
    nearby = contract.reading.statements[gone[-1].number + 1 :][:_NEARBY]
    gone += [each for each in nearby if not each.is_heading and _says(each, rule.displaces_nearby)]
    beside = contract.reading.within(quoted.start, scan.line(quoted.end - 1).end)
    goes_too = _completes_an_opener(statement) and all(
        each in gone for each in beside if each.clause is statement.clause
    )
    goes_too |= bool(_LAST_ITEM.match(_written(statement)))
    return [each.place for each in gone if each is not statement or goes_too]


def _says(statement: Statement, phrases: tuple[str, ...]) -> bool:
    return has_signs(_folded(statement), phrases)


def has_signs(folded: str, phrases: tuple[str, ...]) -> bool:
    """Whether a sentence has one of the phrases, and none of those that are marked with `~`."""
    signs = tuple(phrase for phrase in phrases if phrase[0] != "~")
    exceptions = tuple(phrase[1:] for phrase in phrases if phrase[0] == "~")
    return has_phrase(signs, folded, 0, len(folded)) and not has_phrase(exceptions, folded, 0, len(folded))


def _later(statement: Statement, line: Place) -> Iterator[Statement]:
    """The rest of its numbered clause. In a section without numbers, the rest of its paragraph."""
    clause = statement.clause
    end = (clause.resumes_at or clause.end) if clause.number else line.end
    following = statement.reading.statements[statement.number + 1 :][:_MOST_SENTENCES]
    return (each for each in following if each.place.start < end and not each.is_heading)


def _continuing(statement: Statement) -> list[Statement]:
    """The items after its colon, or the rest of a sentence that a stray stop or line break has cut."""
    following = statement.reading.statements[statement.number + 1 :][:_LONGEST_LIST]
    if _folded(statement).endswith(":"):
        below = f"{statement.clause.number}."
        items = [
            it for it in following if it.opener is statement or (it.clause.number or "").startswith(below)
        ]
        return [each for each in following if items and each.number <= items[-1].number]
    if _folded(statement).endswith(";") and not (statement.opener or ":" in _folded(statement)):
        is_own = _written(statement)[0].isupper()  # The second half of its own sentence, and no list's item.
        return [it for it in following[:1] if is_own and _is_about_the_first_half(statement, it)]
    return [
        each
        for each in following[:1]
        if each.clause is statement.clause
        and not (each.is_heading or _folded(statement).endswith(";"))
        and (len(each.words) == 1 or _written(each)[0].islower())
    ]


def _is_about_the_first_half(first: Statement, second: Statement) -> bool:
    is_beside = first.reading.scan.text[first.place.end : second.place.start] == " "
    return is_beside and _folded(second).endswith(".") and bool(_LEANS.search(_folded(second)))


def _rests_on(statement: Statement, gone: list[Statement], kept: str) -> bool:
    """Whether it opens with «в этом случае», or is about a thing that only the words that go have named."""
    words, named = _folded(statement), " ".join(map(_folded, gone))
    stems = _POINTS_AT.findall(words)
    if (sum_of := _WORKS_OUT.match(words)) and any(each.has("penalty", "gives_money") for each in gone):
        stems.append(sum_of[1] or sum_of[2])
    return bool(_GOES_ON.match(words)) or any(stem in named and stem not in kept for stem in stems)


def _completes_an_opener(statement: Statement) -> bool:
    words = _written(statement)
    is_lead = not statement.earlier or statement.reading.scan.text[statement.place.start - 1] == "\n"
    is_item = words[0].islower() or _BULLET.match(words) or (statement.opener and statement.clause.is_item)
    return bool(is_lead and statement.opener and (is_item or opens_with_infinitive(statement)))


def _folded(statement: Statement) -> str:
    return statement.reading.scan.folded[slice(*statement.place)]


def _written(statement: Statement) -> str:
    return statement.reading.scan.text[slice(*statement.place)]
