"""Decides whether a time limit belongs to a duty, to a right, or to neither."""

from contract_assets.features.calendar.rules.models import Nature
from contract_assets.language.scan import Place, Scan, Wording

# Verbs are recognised by their endings: «оплачивает», «вносится», «передать». Numerals end like infinitives
# and are excluded. Many nouns end in «-ит», so the verbs with that ending are listed by stem.
_NO_VERB = r"(?!\w*(?:пять|пяць|вять|вяць|сять|сяць|цать|цаць|печать)\b)"
_VERB_RU = (
    r"\w{2,}(?:[аяу][ею]т|[ею]тся|[иая]тся|[аяиу]ть(?:ся)?|[есз][сз]ти)|[сд]да[её]т|да[её]т(?:ся)?"
    r"|\w*(?:плат|внос|воз|вод|став|числ|сообщ|уведом|извест|врат|мест|полн|мен|груз)[иая]т"
)
_VERB_BE = r"\w{2,}(?:[вдлнр]ае|яе|уе|[аяу]юць|цца|[аяіы]ць)|\w*(?:дае|ртае|плаціць)"
_INFINITIVE = ("ть", "ти", "ць")
_MUST = Wording(
    ru=rf"обязан[аы]?|обязу[ею]тся|долж(?:ен|н[аоы])|подлеж[иа]т|{_NO_VERB}(?:{_VERB_RU})"
    r"|срок\w? (?:поставки|оплаты|выполнения|оказания|возврата|передачи|сдачи|ответа|рассмотрения)"
    r"(?:(?: \w+){0,4} составляет)?|окончание(?: работ)?(?= ?[-:])",
    be=rf"абавяза\w+|павін\w+|{_NO_VERB}(?:{_VERB_BE})",
    en=r"shall|will|must|(?:agrees?|undertakes?|covenants?) to|(?:is|are) (?:due|payable|required|to be)"
    r"|(?<=, )payable",
    frame=r"\b...\b",
)
_MAY = Wording(
    ru=r"вправе|име[ею]т право|мо(?:жет|гут)|предъявля[ею]тся|заявля[ею]тся"
    r"|(?:претензи|возражени|рекламаци)\w+ (?:\w+ ){0,7}?(?:принима|направля|сообща)[ею]тся",
    be=r"мае права|можа|могуць",
    en=r"may|(?:(?:shall|will) )?(?:be |is |are )entitled to"
    r"|(?:(?:shall|will) )?ha(?:ve|s) the (?:right|option)"
    r"|(?:(?:shall|will) )?ha(?:ve|s)(?= [\w() -]{1,30} days(?: [\w ]{1,60})? (?:in which )?to )"
    r"|(?:claims?|objections?) (?:[\w()]+ ){0,9}?(?:shall|must) be (?:made|brought|submitted|raised|filed)",
    frame=r"\b...\b",
)
# Verbs that ask nobody to act: a state ("shall remain"), a ban, or a legal effect ("shall be deemed").
_NO_ACT = Wording(
    ru=r"действ(?:ует|уют)|сохраня\w+|счита[ею]тся|призна[ею]тся|продлева\w+|пролонгир\w+|гарантиру\w+"
    r"|начисля[ею]тся|составля[ею]т(?! акт| отч)|прекраща[ею]тся|расторга[ею]тся|не (?!позднее|позже|менее"
    r"|реже)\w+(?:ть|тся|ет|ит|ют)"
    r"|не вправе|хран[ия]т\w*|вступа\w+|явля\w+|облага\w+|взима\w+|охраня\w+|распространя\w+|истека\w+",
    be=r"дзейнічае|лічыцца|лічацца|складае|захоўва\w+|не \w+(?:ць|цца)",
    en=r"(?:shall|will|may|must|agrees?) (?:not|never|have no|(?:automatically "
    r"|thereafter )?(?:be deemed|be treated"
    r"|continue|remain|survive|expire|terminate(?= (?:on|upon|auto))|renew|apply|bear|accrue"
    r"|mean|lapse|commence on"
    r"|become|be (?:reduced|limited|calculated|entitled to a|effective|extended"
    r"|renewed|void)))|warrants|means",
    frame=r"\b...\b",
)
# A ban whose "not" stands before the verb: "Neither party shall", "In no event shall".
_NOBODY = Wording(
    en=r"\b(?:neither\b[^,;]{1,50}|no party|in no (?:event|case)|under no circumstances|at no time) $",
)
_CONDITION = Wording(
    ru=r"если|в случа[ея]|при (?:не\w+|просрочк|отсутстви|нарушени|досрочн)\w*|котор\w+|пока|не \w+нн\w+",
    be=r"калі|у выпадку|пры не\w+|як(?:ія|і|ая)",
    en=r"if|unless|in the event|fails? to|failure to|(?:that|which|who) (?!the |it (?:shall|will))"
    r"|provided(?= (?:that )?(?:it|such))|(?:is|are|has|have|does) not|not (?:been )?\w+ed",
    frame=r"\b...",
)
# "…, and in any event within 45 days", «…, но не позднее…»: a comma that opens no new clause.
_SAME_CLAUSE = Wording(r" ?(?:\d|но\b|and in any|but|or within)")


def nature_of(
    scan: Scan, sentence: Place, when: Place, lead_in: Place | None, aside: Place | None
) -> tuple[Nature, int] | None:
    """Whether a time limit is a duty or a right, and the offset of the verb that shows it. None if neither.

    That verb is the nearest before the time limit, else the first after it, else the one that opens the list.
    """
    verbs = [
        verb for verb in _verbs(scan, sentence) if not (aside and aside.start <= verb[0].start < aside.end)
    ]
    before = [verb for verb in verbs if verb[0].start < when.start]
    after = [verb for verb in verbs if verb[0].start >= when.start]
    if _is_conditional(scan, sentence, when, before[-1][0].start if before else None):
        return None
    inherited = _verbs(scan, lead_in)[-1:] if lead_in else []
    governing = before[-1:] or after[:1] or inherited
    if not governing:
        return None
    place, nature = governing[0]
    if scan.search(_NOBODY, max(sentence.start, place.start - 60), place.start):
        return None
    if scan.folded.endswith(_INFINITIVE, *place):
        # For an infinitive, the finite verb before it decides: «обязан» is a duty, «вправе» a right.
        finite = [v for v in (*inherited, *before) if not scan.folded.endswith(_INFINITIVE, 0, v[0].end)]
        nature = finite[-1][1] if finite and nature else nature
    return (nature, place.start) if nature else None


def _verbs(scan: Scan, within: Place) -> list[tuple[Place, Nature | None]]:
    """The verbs in order, each with what it expresses. None marks a verb that asks nobody to act."""
    found: list[tuple[Place, Nature | None]] = []
    for wording, nature in ((_NO_ACT, None), (_MAY, Nature.RIGHT), (_MUST, Nature.DUTY)):
        for said in scan.every(wording, *within):
            is_month = (
                said[0] == "may" and scan.text[said.start()] == "M" and scan.text[said.end() - 1] == "y"
            )
            if nature and said[0].startswith("срок"):  # «Срок оплаты составляет…» is a duty, not a state.
                found = [verb for verb in found if not said.start() <= verb[0].start < said.end()]
            if not is_month and not any(p.start < said.end() and said.start() < p.end for p, _ in found):
                found.append((Place(*said.span()), nature))
    return sorted(found, key=lambda verb: verb[0])


def _is_conditional(scan: Scan, sentence: Place, when: Place, verb: int | None) -> bool:
    """Whether the limit stands inside an "if" or a "which": «если акт не подписан в течение 5 дней, …»."""
    folded, start = scan.folded, when.start
    while (comma := folded.rfind(",", sentence.start, start)) >= 0 and scan.match(_SAME_CLAUSE, comma + 1):
        start = comma
    opened = list(scan.every(_CONDITION, max(comma, sentence.start), when.start))
    if not opened:
        return False
    # «В случае брака Поставщик заменяет…» and "If asked the Seller shall…" have no comma after the condition.
    needs_comma = opened[-1][0].startswith(("если", "кали", "котор", "як", "пока"))
    return needs_comma or verb is None or verb < opened[-1].end()
