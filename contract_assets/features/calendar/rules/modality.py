"""Decides whether a time limit belongs to a duty, to a right, or to neither."""

from typing import NamedTuple

from contract_assets.analysis.reading.statement import Statement
from contract_assets.features.calendar.rules.models import Nature
from contract_assets.features.calendar.rules.sentence import Timing
from contract_assets.features.calendar.rules.timing_wording import ACTS_RU
from contract_assets.language.scan import Place, Scan, Wording, place_of

# Verbs are recognised by their endings: «оплачивает», «вносится», «передать». Numerals end like infinitives
# and are excluded. Many nouns end in «-ит», so the verbs with that ending are listed by stem.
_NO_VERB = r"(?!\w*(?:пять|пяць|вять|вяць|сять|сяць|цать|цаць|печать)\b)"
_VERB_RU = (
    r"\w{2,}(?:[аяу][ею]т|[ею]тся|[иая]тся|[аяиу]ть(?:ся)?|[есз][сз]ти)|[сд]да[её]т|да[её]т(?:ся)?"
    r"|\w*(?:плат|внос|воз|вод|став|числ|сообщ|уведом|извест|врат|мест|полн|мен|груз)[иая]т"
)
_VERB_BE = r"\w{2,}(?:[вдлнр]ае|яе|уе|[аяу]юць|цца|[аяіы]ць)|\w*(?:дае|ртае|плаціць)"
_INFINITIVE = ("ть", "ться", "ти", "ць")
_MUST = Wording(
    ru=rf"обязан[аы]?|обязу[ею]тся|долж(?:ен|н[аоы])|подлеж[иа]т|{_NO_VERB}(?:{_VERB_RU})"
    rf"|срок\w? {ACTS_RU}(?:(?: [\w()]+){{0,7}} (?:составляет|устанавливается|определяется))?"
    r"|(?:начало|окончание|завершение)(?: \w+){0,3}(?= ?[-:|])",
    be=rf"абавяза\w+|павін\w+|{_NO_VERB}(?:{_VERB_BE})",
    en=r"shall|should|will|must|(?:agrees?|undertakes?|covenants?) to"
    r"|(?:is|are) (?:due|payable|required|to be)"
    r"|(?<=, )payable|due(?= (?:on|upon|by|within|no|in|net)\b)",
    frame=r"\b...\b",
)
_MAY = Wording(
    ru=r"вправе|име[ею]т право|мо(?:жет|гут)|предъявля[ею]тся|заявля[ею]тся"
    r"|(?:претензи|возражени|рекламаци)\w+ (?:\w+ ){0,7}?(?:принима|направля|сообща)[ею]тся",
    be=r"мае права|можа|могуць",
    en=r"may|(?:(?:shall|will) )?(?:be |is |are )entitled to"
    r"|(?:(?:shall|will) )?ha(?:ve|s) the (?:right|option)"
    r"|(?:claims?|objections?) (?:[\w()]+ ){0,9}?(?:shall|must) be (?:made|brought|submitted|raised|filed)",
    frame=r"\b...\b",
)
# Verbs that ask nobody to act: a state ("shall remain"), a ban, or a legal effect ("shall be deemed").
_NO_ACT = Wording(
    ru=r"действ(?:ует|уют)|сохраня\w+|счита[ею]тся|призна[ею]тся|продлева\w+|пролонгир\w+|гарантиру\w+"
    r"|начисля[ею]тся|составля[ею]т(?! акт| отч)|прекраща[ею]тся|расторга[ею]тся|не (?!позднее|позже|менее"
    r"|реже)\w+(?:ть|тся|ет|ит|ют)"
    r"|не вправе|хран[ия]т\w*|вступа\w+|явля\w+|облага\w+|взима\w+|охраня\w+|распространя\w+|истека\w+"
    r"|действител\w+|остается в силе|заключен\w?(?= (?:на|до|сроком) )|гарантийный срок"
    r"|срок\w? (?:действия|гарантии|годности|аренды|службы)"
    r"|продолжа\w+|дл[ия]тся|устанавливает гарантию",
    be=r"дзейнічае|лічыцца|лічацца|складае|захоўва\w+|не \w+(?:ць|цца)",
    en=r"(?:shall|will|may|must|agrees?) (?:not|never|have no|(?:automatically "
    r"|thereafter )?(?:be deemed|be treated"
    r"|continue|remain|survive|expire|terminate(?= (?:on|upon|auto))|renew|apply|bear|accrue"
    r"|mean|lapse|commence on"
    r"|become|be (?:reduced|limited|calculated|entitled to a|effective|(?:automatically )?extended"
    r"|(?:automatically )?renewed|void|free|valid|in (?:effect|force)|for)|end|begin|keep|maintain|retain))"
    r"|warrants|means|expires|terminates",
    frame=r"\b...\b",
)
# A ban whose "not" stands before the verb: "Neither party shall", "In no event shall".
_NOBODY = Wording(
    en=r"\b(?:neither\b[^,;]{1,50}|no party|in no (?:event|case)|under no circumstances|at no time) $",
)
_CONDITION = Wording(
    ru=r"если|в случа[ея]|при (?:не\w+|просрочк|отсутстви|нарушени|досрочн)\w*|котор\w+|пока"
    r"|не \w+(?:нн|вш)\w+",
    be=r"калі|у выпадку|пры не\w+|як(?:ія|і|ая)",
    en=r"if|unless|in the event|fails? to|failure to|fails? or \w+ to"
    r"|(?:that|which|who) (?!the |it (?:shall|will))"
    r"|provided(?= (?:that )?(?:it|such))|(?:is|are|has|have|does) not|not (?:been )?\w+ed",
    frame=r"\b...",
)
# In a condition: what goes on or happens, and so asks nobody to act.
_BEFALLS = Wording(
    ru=r"продолжа|\bдл[ия]т|действ[уо]|возник|выявл|обнаруж|наступ|превы[сш]|отсутству",
    be=r"працягва|дзейніча",
    en=r"dismiss|discharg|vacat|stay|occur|aris|continu|expir|becom(?!es? aware)|discover",
)
# Words set off inside a sentence, whose verb does not govern what follows them.
_ASIDE = Wording(
    ru=r", (?:\w+ ){0,2}котор\w+ [^,]+,|не облага\w+|\([^()]*\)",
    en=r", which [^,]+,|\([^()]*\)",
)
_FAILS = Wording(en=r"fails to [^,]{1,100}$")
_LASTING = Wording(ru=r"действ|гарант|годност|хранени", be=r"дзе[яй]н|гарант", en=r"\bterm\b|warrant")
# «счёт, который Заказчик оплачивает в течение…» is no condition.
_RELATIVE = Wording(ru=r"котор\w+ \w+ (?!не )\w+(?:ает|яет|ует|ит|обязан|обязуется) ")
_DEEMED = Wording(ru=r"счита[ею]тся", en=r"\bdeemed|be effective")
# Words that make a deadline whatever the verb.
_AT_THE_LATEST = Wording(ru=r"не позднее|не позже", be=r"не пазней", en=r"not? later than")
# "…, and in any event within 45 days", «…, но не позднее…»: a comma that opens no new clause.
_SAME_CLAUSE = Wording(r" ?(?:\d|но\b|and in any|but|or within)")


Verb = tuple[Place, Nature | None]  # With what it expresses. None if it asks nobody to act.


class Governed(NamedTuple):
    """What a time limit belongs to."""

    nature: Nature
    verb: Place | None  # None in a line of a schedule, or in a list's item that only goes on from its opener.
    condition: int | None = None  # Where the "if" or "fails to" starts in which it stands.


def nature_of(statement: Statement, timing: Timing) -> Governed | None:
    """Whether a time limit is a duty's or a right's. None if it is neither's, or has no verb to show it.

    The verb is the nearest before the time limit, else the first after it, else the one that opens the list.
    """
    scan, sentence, when = statement.reading.scan, statement.place, timing.place
    before, after = _verbs_around(statement, timing)
    condition = _condition(scan, sentence, when, before[-1][0].start if before else None)
    if condition is not None and scan.match(_RELATIVE, condition, when.start):
        condition = None
    if timing.named:
        return Governed(*timing.named, condition if timing.named[0] is Nature.RIGHT else None)
    if condition is not None:
        # Time to cure, to object or to claim: whoever lets it pass bears the consequence.
        is_passed = timing.is_bare or scan.search(_BEFALLS, condition, when.start)
        own = [verb for verb, _ in before if verb.start >= condition]
        return None if is_passed else Governed(Nature.RIGHT, own[-1] if own else None, condition)
    if timing.is_bare and (scan.search(_DEEMED, *sentence) or not statement.reading.sides):
        return None
    inherited = _verbs(scan, statement.opener.place)[-1:] if statement.opener else []
    if not (governing := before[-1:] or after[:1] or inherited):
        return None if timing.is_bare else Governed(Nature.DUTY, None)
    place, nature = governing[0]
    if scan.search(_NOBODY, max(sentence.start, place.start - 60), place.start):
        nature = None
    elif scan.folded.endswith(_INFINITIVE, *place):
        # For an infinitive, the finite verb before it decides: «обязан» is a duty, «вправе» a right.
        finite = [v for v in (*inherited, *before) if not scan.folded.endswith(_INFINITIVE, 0, v[0].end)]
        nature = finite[-1][1] if finite and nature else nature
    is_defined = scan.folded.endswith((": ", "- "), 0, when.start) and not scan.search(_LASTING, *sentence)
    is_plain = scan.match(_AT_THE_LATEST, when.start) or (is_defined and not timing.is_bare)
    if nature is None and (timing.is_notice or is_plain):
        nature = Nature.RIGHT if timing.is_notice else Nature.DUTY
    return Governed(nature, place if before or after else None) if nature else None


def has_verb(statement: Statement) -> bool:
    return bool(_verbs(statement.reading.scan, statement.place))


def _verbs_around(statement: Statement, timing: Timing) -> tuple[list[Verb], list[Verb]]:
    """The verbs before and after a time limit, without those of other parts of the sentence."""
    scan, when = statement.reading.scan, timing.place
    asides = [place_of(said) for said in scan.every(_ASIDE, statement.place.start, when.start)]
    asides += [timing.aside] if timing.aside else []
    verbs = [
        v for v in _verbs(scan, statement.place) if not any(a.start <= v[0].start < a.end for a in asides)
    ]
    before, after = (
        [v for v in verbs if v[0].start < when.start],
        [v for v in verbs if v[0].start >= when.start],
    )
    if before and after and not scan.folded[when.start].isascii():
        # «…, о чём Клиент в течение дня сообщает»: a new subject has a verb of its own.
        comma = scan.folded.find(",", before[-1][0].end, when.start)
        if comma >= 0 and any(n.is_subject and comma < n.start < when.start for n in statement.namings):
            return [], after
    return before, after


def _verbs(scan: Scan, within: Place) -> list[Verb]:
    """The verbs in order."""
    found: list[Verb] = []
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


def _condition(scan: Scan, sentence: Place, when: Place, verb: int | None) -> int | None:
    """The start of the "if" or "which" that holds the limit: «если акт не подписан в течение 5 дней, …»."""
    folded, start = scan.folded, when.start
    while (comma := folded.rfind(",", sentence.start, start)) >= 0 and scan.match(_SAME_CLAUSE, comma + 1):
        start = comma
    if comma >= 0 and comma + 2 == when.start and (failing := scan.search(_FAILS, sentence.start, comma)):
        return failing.start()  # "If Buyer fails to pay its debt, within ten days of notice, …"
    opened = list(scan.every(_CONDITION, max(comma, sentence.start), when.start))
    if not opened:
        return None
    # «В случае брака Поставщик заменяет…» and "If asked the Seller shall…" have no comma after the condition.
    needs_comma = opened[-1][0].startswith(("если", "кали", "котор", "як", "пока"))
    return opened[-1].start() if needs_comma or verb is None or verb < opened[-1].end() else None
