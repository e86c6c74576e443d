"""The names of currencies, and which rouble a text means."""

import re
from collections.abc import Iterator
from functools import lru_cache

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan, Stems, Wording

ROUBLE = "rouble"  # Russian or Belarusian: the rest of the text decides.
UNIT = "unit"  # «у.е.»: the contract says what one is worth.

_ROUBLE = r"руб(?:л\w{1,3}|ел\w{1,2})?(?!\w)\.?"
CODES = "rub|rur|byn|byr|usd|eur|gbp|cny|rmb|kzt|chf|jpy|cad|aud|uah|pln|aed|hkd|sgd|nzd|uzs|azn"
# What stands before the sign or the word tells another country's dollar: "HK$5", "CAD $5".
_DOLLARS = {
    "CAD": "c,ca,cad,cdn,canadian",
    "AUD": "a,au,aud,australian",
    "HKD": "hk,hkd,hong kong",
    "SGD": "s,sg,sgd,singapore",
    "NZD": "nz,nzd,new zealand",
    "TWD": "nt,taiwan",
    "BRL": "r",
}
_BY_PREFIX = {prefix: code for code, prefixes in _DOLLARS.items() for prefix in prefixes.split(",")}
_DOLLAR_SIGN = r"(?<![a-z.])(?:c|ca|a|au|hk|s|sg|nz|nt|r|(?:cad|cdn|aud|hkd|sgd|nzd) ?)\$"
SIGN = rf"{_DOLLAR_SIGN}|[$€£₽]|(?<![a-z])(?:{CODES})"
NAME = Wording(
    rf"(?:{CODES})(?![a-z])|[$€₽£₸]",
    ru=(
        rf"(?:(?:бел|рос)\w*\.? ?)?{_ROUBLE}(?: (?:рф|рб)\b| российской федерации"
        r"| республики беларусь)?|р\.(?!/)|(?<![а-я])р(?=,| \()"
        r"|долл(?:ар\w*|\.)(?: сша)?|евро\b|(?:китайск\w+ )?юан\w+|(?:казахстанск\w+ )?тенге|грив[ен]\w+"
        r"|фунт\w* стерлингов|швейцарск\w+ франк\w*|у\. ?е\b\.?|условн\w+ единиц\w*"
        r"|узбекск\w+ сум\w*|(?:к[иы]рг[иы]зск\w+ |\b)сом(?:а|ов)?\b|дирхам\w*(?: оаэ)?"
        r"|(?:польск\w+ )?злот\w+"
    ),
    be=rf"рас[іе]\w+ {_ROUBLE}|д[оа]лар\w*(?: зша)?|еўра\b",
    en=(
        r"(?:(?:u\.?s\.?|united states|canadian|australian|hong kong|singapore|new zealand"
        r"|taiwan) )?dollars?\b|euros?\b|pounds? sterling|yuan\b"
        r"|(?:(?:russian|belarusian) )?ro?ubles?\b|swiss francs?"
    ),
)
CYRILLIC_OPENINGS = (  # Of every name above.
    r"р[у.,оа ]|бел|д[оа]л|е[ву]р|к[иы][тр]|юан|каз|тен|гри|фун|шве|у[.сз]|сом|дир|пол|зло"
)
STEMS = Stems(
    "byn,rub,usd,eur",
    ru="руб,долл,евро,юан,тенге",
    be="долар,далар,еўра",
    en="dollar,rouble,pounds sterling",
)
_BY_PIECE = (
    *(("бел", "BYN"), (" рб", "BYN"), ("belarus", "BYN"), ("рос", "RUB"), ("рас", "RUB"), (" рф", "RUB")),
    *(("russian", "RUB"), ("₽", "RUB"), ("rur", "RUB"), ("руб", ROUBLE), ("uble", ROUBLE), ("р.", ROUBLE)),
    *(("$", "USD"), ("doll", "USD"), ("дол", "USD")),
    *(("дал", "USD"), ("€", "EUR"), ("eur", "EUR"), ("евро", "EUR"), ("еура", "EUR"), ("£", "GBP")),
    *(("pound", "GBP"), ("фунт", "GBP"), ("юан", "CNY"), ("yuan", "CNY"), ("rmb", "CNY"), ("тенге", "KZT")),
    *(("₸", "KZT"), ("грив", "UAH"), ("франк", "CHF"), ("franc", "CHF"), ("у.", UNIT), ("условн", UNIT)),
    *(("узбек", "UZS"), ("сом", "KGS"), ("дирхам", "AED"), ("злот", "PLN"), ("р", ROUBLE)),
)
_NAMED_ROUBLES = {"BYN": ("белорусских руб", "беларуских руб", "бел. руб", "byn"), "RUB": ("российских руб",)}
_COUNTRY_SIGNS = {
    "BYN": ("беларус", "унп", "минск"),
    "RUB": ("российской федерации", " рф", " инн", "огрн", "москв"),
}
_UNIT_WORTH = Wording(
    r"(?:у\. ?е\b|условн\w+ единиц).{0,60}?(?:равн|=|эквивалент|соответств|составля|понима)"
)
_CODE = lazy(CODES)


@lru_cache(maxsize=256)
def code_of(name: str) -> str:
    """The ISO 4217 code for a folded name that `NAME` matched, or `ROUBLE` or `UNIT`."""
    if _CODE.fullmatch(name) and name not in ("rur", "rmb"):
        return name.upper()
    if dollar := _BY_PREFIX.get(name.partition("$" if "$" in name else "dollar")[0].strip()):
        return dollar
    return next(code for piece, code in _BY_PIECE if piece in name.replace("рубел", "рубл"))


def names_within(scan: Scan, start: int = 0, end: int | None = None) -> Iterator[re.Match[str]]:
    """The currencies named in words or by a common code, with or without a sum."""
    for offset in scan.offsets(STEMS, max(start, 0), end):
        if name := name_at(scan, offset):
            yield name


def name_at(scan: Scan, offset: int) -> re.Match[str] | None:
    """The whole name around a stem: «белорусских рублей» around «руб»."""
    return next(
        (m for m in scan.every(NAME, offset - 16, offset + 40) if m.start() <= offset < m.end()), None
    )


def meant_by(scan: Scan, name: str) -> str | None:
    """The ISO 4217 code that a name stands for in this text."""
    code = code_of(name)
    return home_rouble(scan) if code == ROUBLE else unit_currency(scan) if code == UNIT else code


def home_rouble(scan: Scan) -> str:
    """What a bare «рублей» means: the rouble that the text names elsewhere, else that of its country."""
    for signs in (_NAMED_ROUBLES, _COUNTRY_SIGNS):
        belarusian, russian = (sum(map(scan.folded.count, signs[code])) for code in ("BYN", "RUB"))
        if belarusian != russian:
            return "BYN" if belarusian > russian else "RUB"
    return "BYN" if scan.language == "be" else "RUB"


def unit_currency(scan: Scan) -> str | None:
    """The currency in which the text defines its «у.е.»."""
    for worth in scan.every(_UNIT_WORTH, 0, len(scan.folded)):
        name = scan.search(NAME, worth.end(), worth.end() + 80)
        if name and (code := code_of(name[0])) not in (UNIT, ROUBLE):
            return code
    return None
