"""The jurisdiction whose law governs the contract, by its English name."""

from contract_assets.language.scan import Found, Place, Scan, Stems, Wording
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import TEXT, Label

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
    "Georgia,Hawaii,Idaho,Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,"
    "Michigan,Minnesota,Mississippi,Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,"
    "New York,North Carolina,North Dakota,Ohio,Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,"
    "South Dakota,Tennessee,Texas,Utah,Vermont,West Virginia,Virginia,Washington,Wisconsin,Wyoming,Ontario,"
    "British Columbia,Alberta,Quebec,Nova Scotia,Hong Kong,Singapore,Japan,India,Israel,Taiwan,Netherlands,"
    "France,Italy,Spain,Ireland,Scotland,Luxembourg,Belgium,Austria,Poland,Cyprus,Cayman Islands,Bermuda,"
    "South Africa,New South Wales,Australia,Canada,Korea"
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


def read(scan: Scan) -> Found[str] | None:
    """The first express choice of law, or else the law by which the parties «руководствуются»."""
    fallback = None
    for sentence in scan.sentences_with(_LAW_STEMS):
        chosen = scan.search(_CHOOSES_LAW, *sentence)
        country = chosen and scan.search(_JURISDICTION, chosen.start(), min(chosen.end() + 120, sentence.end))
        if chosen and country:
            name = list(_COUNTRIES)[country.lastindex - 1] if country.lastindex else _PLACE_NAMES[country[0]]
            found = Found(name, (Place(chosen.start(), max(chosen.end(), country.end())),))
            if not scan.says(_GAP_FILLER, chosen[0]):
                return found
            fallback = fallback or found
    return fallback


FIELD = Field(
    name="governing_law",
    kind=TEXT,
    label=Label("Governing law", "Применимое право"),
    read=read,
    position=130,
    in_addenda=True,
)
