"""The jurisdiction whose law governs the contract, by its English name.

Where the parties chose none, it is inferred from a cited code, a court or where the parties are registered.
"""

import re
from collections.abc import Iterator
from itertools import islice

from contract_assets.language.patterns import any_of
from contract_assets.language.scan import Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Candidate, Ranker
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
    "South Africa,New South Wales,Australia,Canada,Korea,"
    "Colombia,Brazil,Mexico,Chile,Argentina,Norway,Denmark,Finland,Portugal,Greece,Turkey,Ukraine,Malaysia,"
    "Thailand,Indonesia,Philippines,New Zealand,Papua New Guinea,Puerto Rico,Manitoba,Victoria,Queensland,"
    "British Virgin Islands,United Arab Emirates,United Kingdom"
)
_PLACE_NAMES = {name.lower(): name for name in _PLACES.split(",")}
_JURISDICTION = Wording(
    "|".join(f"({stem})" for stem in _COUNTRIES.values()),
    en=rf"{any_of(_PLACE_NAMES)}\b",
    frame=r"(?:\b|(?<=\bof))...\w*",
)
_REST_OF_NAME = Wording(ru=r" федераци\w+", en=r" federation| and wales")
_MOST_MENTIONS = 60
_LAW_STEMS = Stems(
    ru="право ,право.,правом,праву,права ,законодательств,гк ,кодекс",
    be="права ,правам,заканадаўств,кодэкс",
    en="law,courts of,courts located,courts in",
)
# What may stand between a word for law and its jurisdiction: «законодательством Республики».
_LINK = Wording(
    ru=r"\w+ (?:(?:является|республики|действующ\w+|на|территории|материальное|право) ){0,4}",
    be=r"\w+ рэспублікі ",
)
_OF = Wording(en=r"(?:laws?|courts)\b[^.;]{0,70}?(?::| of| in| than)")
_THEREOF = Wording(en=r"laws? (?:thereof|of (?:that|such|said) state)")
_SAYS = {
    "governs": Wording(
        ru=r"применим\w+ (?:\w+ )?прав|применя|регулиру|подчиня",
        be=r"рэгулю|прымяня",
        en=r"govern|constru(?:ed|ction)|interpret",
    ),
    "applies": Wording(en=r"\bappl(?:y|ies|ied)\b|determined|enforced|subject to|made under|controlled"),
    "fills gaps": Wording(ru="руководству", be="кіруюцца"),
    "of this contract": Wording(
        ru="договор|контракт", be="дагавор", en=r"this (?:\w+ ){0,3}(?:agreement|contract|letter)"
    ),
    "conflict of laws": Wording(ru="коллизи", en=r"(?:conflicts?|choice)[ -]of[ -]law"),
}
_HEADING = Wording(ru=r"применимое право", en=r"(?:governing|applicable|choice of|controlling) laws?\b")
_OF_A_COMPANY = Wording(
    ru=r"(?:создан|учрежд[её]н|зарегистрирован|действующ(?:ее|ая))\w* (?:\w+ ){0,5}$",
    en=r"(?:organi[sz]ed|existing|incorporated|formed|registered|standing|established) (?:\w+ ){0,5}$",
)
_COURT_STEMS = Stems(ru="арбитражн,экономическ", be="эканамічн")
# Each country has its own name for the state's commercial court.
_COURTS = {
    "Russian Federation": Wording(
        r"арбитражн\w+ суд\w* (?:г\.|города|\S+ (?:области|края)|республики (?!бел|каз))"
    ),
    "Republic of Belarus": Wording(
        r"(?:экономическ|эканамічн)\w+ суд\w* (?:г\. ?|города )?(?:мінск|\S+ (?:области|вобласці))"
    ),
}
_CYRILLIC_SOURCE = Wording("законодательств|заканадаўств|гк|код[еэ]кс")


def _propose(scan: ContractScan) -> Iterator[Candidate[str]]:
    inferred: dict[tuple[str, str], Place] = {}  # A ground counts once, however often the text repeats it.
    for law, place, word in islice(mentions(scan), _MOST_MENTIONS):
        sentence = scan.sentence(word)
        near = max(sentence.start, place.start - 250), min(sentence.end, place.end + 120)
        if scan.before(_OF_A_COMPANY, place.start):
            continue
        says = {name: scan.search(wording, *near) for name, wording in _SAYS.items()}
        verb = says["governs"] or says["fills gaps"] or says["applies"]
        heading = scan.search(_HEADING, place.start - 250, place.start)
        if scan.folded.startswith("court", word):
            inferred.setdefault((law, "its court"), place)
        elif verb or heading:
            features = {name: bool(said) for name, said in says.items()}
            features |= {"stated": True, "under its heading": bool(heading)}
            stated = Place(min(place.start, verb.start()), max(place.end, verb.end())) if verb else place
            yield Candidate(law, (stated,), features)
        elif scan.search(_CYRILLIC_SOURCE, *place):
            inferred.setdefault((law, "its legislation is cited"), place)
    for offset in scan.offsets(_COURT_STEMS):
        for law, wording in _COURTS.items():
            if court := scan.match(wording, offset):
                inferred.setdefault((law, "its court"), place_of(court))
    for (law, ground), place in inferred.items():
        yield Candidate(law, (place,), {ground: 1}, derived=True)
    yield from _by_registration(scan)


def jurisdiction_called(words: str) -> str | None:
    """The name under which a jurisdiction is stored, from any way to write it: «РФ», "Swiss law"."""
    named = Scan(words).search(_JURISDICTION, 0, len(words))
    return _name_of(named) if named else None


def _name_of(named: re.Match[str]) -> str:
    return list(_COUNTRIES)[named.lastindex - 1] if named.lastindex else _PLACE_NAMES[named[0]]


def mentions(scan: Scan) -> Iterator[tuple[str, Place, int]]:
    """Each jurisdiction that stands beside a word for law or courts, with the offset of that word."""
    for word in scan.offsets(_LAW_STEMS):
        if named := _beside(scan, word):
            whole = scan.match(_REST_OF_NAME, named.end()) or named
            end = max(whole.end(), scan.folded.find(" ", word, word + 20))
            yield _name_of(named), Place(min(word, named.start()), end), word


def _beside(scan: Scan, word: int) -> re.Match[str] | None:
    """The jurisdiction of a word for law: "Ohio law", "laws of Ohio", "in Ohio… laws thereof"."""
    if link := scan.match(_LINK, word):
        after = scan.match(_JURISDICTION, link.end())
    elif link := scan.match(_OF, word):
        after = scan.search(_JURISDICTION, link.end(), min(link.end() + 70, scan.sentence(word).end))
    if link and after:
        return after
    if scan.match(_THEREOF, word):
        return scan.search(_JURISDICTION, scan.sentence(word).start, word)
    return scan.search(_JURISDICTION, scan.folded.rfind(" ", 0, max(word - 16, 0)), word)


def _by_registration(scan: ContractScan) -> Iterator[Candidate[str]]:
    """The law of the country that gave every party its tax or registration number."""
    from contract_assets.prescreen.parties.details import parties_with_details  # Its word lists load slowly.

    parties = scan.once(parties_with_details)
    for law, kinds in (("Russian Federation", ("inn", "ogrn")), ("Republic of Belarus", ("unp",))):
        if len(parties) > 1 and all(any(getattr(party, kind) for kind in kinds) for party in parties):
            numbers = tuple(Place(party.spans[1].start, party.spans[1].end) for party in parties)
            yield Candidate(law, numbers, {"the parties are registered there": 1}, derived=True)


RANKER = Ranker("governing_law", _propose, least_confidence=0.4)
FIELD = Field(
    name="governing_law",
    kind=TEXT,
    label=Label("Governing law", "Применимое право"),
    read=RANKER.choose,
    ranked=RANKER.ranked,
    position=130,
    in_addenda=True,
)
