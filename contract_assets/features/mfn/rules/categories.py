"""The words by which an MFN clause names a category of terms."""

import re

_CATEGORIES = {
    "mfn": r"most[- ]favou?red[- ]nation|mfn|наибольшего благоприятств\w+",
    "lpac_seat": r"(?:advisory )?(?:committee|board)|lpac|observer|комитет\w*",
    "co_investment": r"co-?invest\w+|соинвест\w+|совместн\w{1,9} инвест\w+",
    "transfer": r"transfers?|assignments?|передач\w+|уступк\w+",
    "fee_discount": r"fees?|rebates?|плат\w{1,9} за управление|вознагражден\w{1,9} за управление",
    "carry": r"carried interest|carry|preferred return|вознагражден\w{1,9} за успех",
    "excuse": r"excus\w+|освобожден\w{1,9} от участия",
    "reporting": r"report(?:s|ing)|information rights|отч[её]тност\w+",
    "confidentiality": r"confidential\w*|disclosure of|конфиденциальн\w+",
    "esg": r"esg|environmental|responsible investment",
    "key_person": r"key (?:person|man)s?|ключев\w{1,9} лиц\w*",
    "distributions_in_kind": r"in[- ]kind|в натуре",
    "sovereign_immunity": r"immunit(?:y|ies)|иммунитет\w*",
    "placement_agent": r"placement (?:agent|fee)s?",
    "borrowing": r"borrowings?|credit facilit\w+",
    "aiv": r"(?:alternative|parallel) (?:investment )?vehicles?",
    "indemnity": r"indemni\w+|giveback",
    "governing_law": r"governing law|jurisdiction|применим\w{1,9} прав\w+",
    "erisa": r"erisa",
    "tax": r"tax (?:terms|provisions|undertakings|matters)",
}
CATEGORY = re.compile(
    "|".join(rf"\b(?P<{name}>{words})\b" for name, words in _CATEGORIES.items()), re.IGNORECASE
)
