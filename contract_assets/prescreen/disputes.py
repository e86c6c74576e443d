"""The law that governs a contract, and the forum for its disputes."""

from contract_assets.language.scan import Found, Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.clauses import sends_to_arbitration
from contract_assets.prescreen.models import ForumKind

_COUNTRIES = {
    "Russian Federation": r"росси|рф\b|russia",
    "Republic of Belarus": r"беларус|белорус|рб\b|belarus",
    "Republic of Kazakhstan": r"казахстан|kazakhstan",
    "England and Wales": r"англи|england|english",
    "Switzerland": r"швейцар|swiss|switzerland",
    "Germany": r"герман|немецк|german",
    "Sweden": r"швеци|шведск|swed",
    "People's Republic of China": r"кнр\b|кита|china|prc\b",
}
_PLACES = (
    "Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,District of Columbia,Florida,"
    "Georgia,Hawaii,"
    "Idaho,Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,"
    "Mississippi,"
    "Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North "
    "Dakota,Ohio,"
    "Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,Vermont,"
    "West Virginia,"
    "Virginia,Washington,Wisconsin,Wyoming,Ontario,British Columbia,Alberta,Quebec,Nova Scotia,Hong Kong,"
    "Singapore,Japan,"
    "India,Israel,Taiwan,Netherlands,France,Italy,Spain,Ireland,Scotland,Luxembourg,Belgium,Austria,"
    "Poland,Cyprus,"
    "Cayman Islands,Bermuda,South Africa,New South Wales,Australia,Canada,Korea"
)
_PLACE_NAMES = {name.lower(): name for name in _PLACES.split(",")}
_JURISDICTION = Wording(
    "|".join(f"({stem})" for stem in _COUNTRIES.values()),
    en=rf"(?:{'|'.join(_PLACE_NAMES)})\b",
    frame=r"\b...\w*",
)
_LAW_STEMS = Stems(
    ru="применим,применя,регулиру,руководству,подчиня",
    be="кіруюцца,рэгулю,прымяня",
    en="governed,governing law,construed,shall govern",
)
_CHOOSES_LAW = Wording(
    ru=r"применим\w+ (?:\w+ )?прав|(?:применя\w+|регулиру\w+"
    r"|подчиня\w+) (?:[\w,]+ ){0,5}?(?:прав(?:о|ом|у|а)\b|законодательств)"
    r"|руководству[ею]тся (?:\w+ ){0,3}?(?:законодательств|гражданск)",
    be=r"(?:кіруюцца|рэгулю\w+|прымяня\w+) (?:\w+ ){0,3}?(?:заканадаўств|права)",
    en=r"governing law|(?:governed|construed)\b.{0,160}?\blaws?\b|\blaws? of .{0,120}?shall govern",
)
_GAP_FILLER = Wording("руководству|кируюцца")

_FORUM_STEMS = Stems(ru="суд,мкас,арбитраж", en="arbitration,courts of,courts located,courts in,court of")
_SEAT = (
    r"(?: (?:по месту \w+ \w+|г(?:\.|орода) ?[\w-]+(?: и \w+ области)?|республики \w+"
    r"|[\w-]+ (?:области|края|округа|вобласці)|москвы|минска))?"
)
_CHAMBER = r"(?: при (?:[\w-]+ ){0,2}?(?:палате|белтпп|тпп|рспп|союзе)(?: рф| российской федерации)?)?"
_FORUMS = {
    ForumKind.ARBITRAL_TRIBUNAL: Wording(
        ru=r"(?:международн\w+ (?:коммерческ\w+ )?арбитраж\w*(?: суд\w*)?|мкас|третейск\w+ суд\w*"
        r"|арбитражн\w+ (?:центр|институт|регламент)\w*"
        rf"|арбитраж(?:а|е|ем|у)?\b|арбитражн\w+ суд\w*(?= при )){_CHAMBER}",
        be=r"трацейск\w+ суд\w*|міжнародн\w+ арбітражн\w+ суд\w*",
        en=r"american arbitration association|international chamber of commerce"
        r"|london court of international arbitration"
        r"|(?:[a-z]+ ){1,2}international (?:economic and trade )?arbitration (?:cent(?:re|er)|commission)"
        r"|\bjams\b|arbitration(?! court of)",
    ),
    ForumKind.COMMERCIAL_COURT: Wording(
        ru=rf"(?:арбитражн|экономическ|хозяйственн)\w+ суд\w*{_SEAT}",
        be=rf"эканамічн\w+ суд\w*{_SEAT}",
        en=r"(?:arbitrazh|economic) court",
    ),
    ForumKind.COURT: Wording(
        ru=rf"(?:\w+ск(?:ий|ом|им) )?(?:районн|городск)\w+ суд\w*{_SEAT}"
        rf"|(?<!третейский )(?<!третейском )\bсуд(?:е|ом|у|ах|зе)?\b(?: общей юрисдикции)?{_SEAT}"
        r"|судебном порядке",
        en=r"(?:(?:state|federal|and|or) ){0,3}courts? (?:of|located in|in"
        r"|sitting in) (?:the )?(?:(?:state|county|city|commonwealth) of )?(?:new |san |los )?\w+",
    ),
}
_ABOUT_DISPUTES = Wording(
    ru="спор|разноглас|подсудн|согласия", be="спрэчк", en="dispute|controvers|jurisdiction|venue"
)


def read_governing_law(scan: Scan) -> Found[str] | None:
    """A choice of law, else the law that the parties «руководствуются», by its English name."""
    found: list[tuple[bool, Found[str]]] = []
    for sentence in scan.sentences_with(_LAW_STEMS):
        if not (choice := scan.search(_CHOOSES_LAW, *sentence)):
            continue
        if country := scan.search(_JURISDICTION, choice.start(), min(choice.end() + 120, sentence.end)):
            name = list(_COUNTRIES)[country.lastindex - 1] if country.lastindex else _PLACE_NAMES[country[0]]
            place = Place(choice.start(), max(choice.end(), country.end()))
            found.append((bool(scan.says(_GAP_FILLER, choice[0])), Found(name, (place,))))
            if not found[-1][0]:
                break
    return min(found, key=lambda pair: pair[0])[1] if found else None


def read_forum(scan: Scan) -> Found[ForumKind] | None:
    """The most exact forum that a sentence on disputes names; its place holds the forum's own words."""
    sentences = [s for s in scan.sentences_with(_FORUM_STEMS) if scan.search(_ABOUT_DISPUTES, *s)]
    for kind, wording in _FORUMS.items():
        for sentence in sentences:
            names = list(scan.every(wording, *sentence))
            if names and (kind is not ForumKind.ARBITRAL_TRIBUNAL or sends_to_arbitration(scan, sentence)):
                return Found(kind, (place_of(max(names, key=lambda name: len(name[0]))),))
    return None
