"""Whether disputes go to arbitration or a state arbitrazh court. A Belarusian economic court is neither."""

from contract_assets.language.scan import Place, Scan, Stems, Wording
from contract_assets.prescreen.clauses import Flag
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Features
from contract_assets.prescreen.value_kinds import CLAUSE, Label

_ARBITRATION_STEMS = Stems(ru="арбитр,третейск,мкас,мас при,ас ", be="трацейск", en="arbitra,icac,lcia")
_ARBITRATION = Wording(
    ru=r"арбитраж|арбитр(?:ом|ами)\b|третейск|мкас\b|мас при|\bас (?:г\.|города|республики"
    r"|\w+ (?:области|края))",
    be="трацейск",
    en=r"arbitra(?:tion|l|t(?:e|ed|ors?)\b)|icac|lcia",
)
_DISPUTES = Wording(
    ru=r"спор|разноглас|разреш|рассм[ао]тр|переда|обра[тщ]|подсудн|компетент|юрисдикц|\bиск|согласия|оговорк"
    r"|разбирательств|в противном случае|невозможност|избра[лн]|предъявля"
    r"|\bреш(?:ит|а[ею]т)|договорит|урегулир|конфликт|защи[тщ]\w+ (?:\w+ )?прав",
    be="спрэчк|рознагалос|разгляд|выраш|перада",
    en=r"dispute|controvers|settled|resolved|submit|referred|binding|conducted|rules|determined|decided"
    r"|(?:seat|place) of arbitration|agree to arbitrate",
)
_NO_ARBITRATION = Wording(
    ru=r"арбитражн\w+ (?:управляющ|процессуальн)"
    r"|(?:арбитраж|третейск)[^,;]{0,70}? (?:не (?:допуска|примен|предусм|переда|подлеж|заключ)|исключ)"
    r"|не (?:подлеж\w+|переда\w+|мо\w+ быть)(?: (?:переда|рассмотр|разреш)\w+)?(?: на \w+)?(?: в)? "
    r"(?:арбитраж|третейск)[\w ]*"
    r"|(?:призна\w+|введени\w+) .{0,40}арбитражн\w+ суд.{0,60}(?:банкрот|наблюдени)"
    r"|арбитражн\w+ суд(?:(?!за исключ|кроме).){0,60}(?:банкрот|несостоятельн)"
    r"|(?:решени|определени)(?:ем|я) арбитражн\w+ суд.{0,60} от \"?\d"
    r"|не (?:в качестве|как|является) (?:арбитр|третейск)\w+"
    r"|представ\w+ (?:\w+ )?интерес.{0,120}арбитраж\w+",
    en=r"not (?:be )?(?:subject|submitted|referred) to arbitration|no arbitration"
    r"|(?:court|litigation|action|suit|proceeding)s?,? (?:or |and )?arbitra\w+"
    r"|arbitra\w+,? (?:or |and )?(?:court|litigation|action|suit|investigation)"
    r"|(?:\bnot|\bnor|rather than) (?:\w+ )?(?:as )?(?:an? )?arbitra\w+|in lieu of arbitration"
    r"|waives? [^,;]{0,40}arbitra\w+|arbitra\w+ (?:shall|will|does) not apply",
)
_SENDS_THERE = Wording(
    en=r"(?:settled|resolved|submit|refer|determined|decided)\w* (?:\w+,? ){0,8}?arbitration"
)
# One of many kinds of proceedings or authority: "any suit, inquiry, arbitration or dispute".
_IN_A_LIST = Wording(
    en=r"\w, (?:and |or )?arbitra\w+'?(?: \w+)?(?:[,)]| or\b| and\b)"
    r"|(?:body|jurisdiction) or (?:any )?arbitra"
)
_A_STATEMENT = Wording(r"[:|] ?\w| - |\b(?:в|через|суд|by|to|in|shall|will|is)\b|\w(?:ет|ит|ют|ся)\b")
_HEADING = 50  # Characters.


def describe(scan: Scan, sentence: Place) -> Features:
    words = _NO_ARBITRATION.pattern(scan.languages).sub("", scan.folded[slice(*sentence)])
    names = bool(scan.says(_ARBITRATION, words))
    return {
        "names_arbitration": names,
        "of_disputes": names and bool(scan.says(_DISPUTES, words)),
        "sends_there": names and bool(scan.says(_SENDS_THERE, words)),
        "in_a_list": names and bool(scan.says(_IN_A_LIST, words)),
        "only_mediation": "mediat" in words and "arbitra" not in words.replace("arbitration association", ""),
        "only_a_heading": len(words) < _HEADING and not scan.says(_A_STATEMENT, words),
    }


FLAG = Flag("has_arbitration", _ARBITRATION_STEMS, describe)
FIELD = Field(
    name="has_arbitration",
    kind=CLAUSE,
    label=Label("Arbitration", "Арбитраж"),
    read=FLAG.read,
    position=120,
    noun=Label("arbitration clause", "арбитраж"),
    key=True,
    needed_to_approve=True,
)
