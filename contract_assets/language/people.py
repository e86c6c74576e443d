"""Russian and Belarusian personal names: a pattern that finds them, and their cases."""

from contract_assets.language.patterns import lazy

_NAME = r"[а-я][а-я'-]{1,30}"
_INITIALS = r"[а-я]\. ?[а-я]\."
_MALE = r"[а-я']{1,20}(?:[оеа]вич|ьич|[мкт]ич)"
_FEMALE = r"[а-я']{1,20}(?:[оеа][ву]н|ичн)"
PATRONYMIC = rf"(?:{_MALE}(?:а|у|[ео]м)?|{_FEMALE}(?:а|ы|е|ой)|{_NAME}[ -](?:оглы|кызы|угли))"
# For folded text, in any case: «Сомова Анна Ильинична», «Анна Ильинична Сомова», «Сомова А. И.».
PERSON = (
    rf"{_NAME} {_NAME} {PATRONYMIC}\b|{_NAME} {PATRONYMIC} {_NAME}(?=,| \()"
    rf"|{_NAME} {_INITIALS}|{_INITIALS} ?{_NAME}"
)

# By the ending of an oblique patronymic: the endings to change in a surname and a given name, longest first.
_MAN = {
    "ия": "ий",
    "ея": "ей",
    "ая": "ай",
    "ьи": "ья",
    "вла": "вел",
    "ьва": "ев",
    "я": "ь",
    "а": "",
    "ы": "а",
}
_BY_MAN = {
    "ием": "ий",
    "еем": "ей",
    "аем": "ай",
    "влом": "вел",
    "ьвом": "ев",
    "рем": "рь",
    "ом": "",
    "ой": "а",
}
_WOMAN = {"ии": "ия", "ьи": "ья", "ви": "вь", "ои": "оя", "и": "а", "ы": "а"}
_CASES = {
    "ича": ("ич", {"кого": "кий", "ого": "ой", "я": "ь", "а": ""}, _MAN),
    "ичем": ("ич", {"ким": "кий", "ым": "", "ом": "", "ем": ""}, _BY_MAN | {"ьей": "ья"}),
    "ны": ("на", {"кой": "кая", "ой": "а"}, _WOMAN),
    "ной": ("на", {"кой": "кая", "ой": "а"}, {"вью": "вь", "ей": "я", "ой": "а"}),
}
_IN_A = {f"{stem}а": f"{stem}и" for stem in "гкхжчшщ"} | {"иа": "иа", "уа": "уа", "а": "ы", "я": "и"}
_OF_A_MAN = _IN_A | {"й": "я", "ь": "я"} | {end: f"{end}а" for end in "бвгджзклмнпрстфхцчшщ"}
_OF_A_WOMAN = {f"{stem}а": f"{stem}ой" for stem in ("ов", "ев", "ёв", "ин", "ын")} | {"ая": "ой"} | _IN_A
_ADJECTIVAL = {"кий": "кого", "ый": "ого", "ой": "ого", "ых": "ых", "их": "их", "вец": "вца"}
# By the ending of a patronymic in the nominative: the endings to change in it, a surname and a given name.
_OF_WHOM = {
    "ич": (
        {"ич": "ича"},
        _ADJECTIVAL | _OF_A_MAN,
        {"авел": "авла", "Лев": "Льва", "ётр": "етра"} | _OF_A_MAN,
    ),
    "на": ({"вна": "вны", "чна": "чны"}, _OF_A_WOMAN, _IN_A | {"вь": "ви"}),
}
_WORD = lazy(r"[\w'-]+")


def in_nominative(name: str) -> str:
    """A full name in the genitive or the instrumental, as «Орлов Олег Ильич». Others stay as they are."""
    words = name.split()
    last = words[-1].replace("ичом", "ичем")
    for ending, (plain, surnames, given_names) in _CASES.items():
        if len(words) == 3 and last.endswith(ending):
            changes = zip((*words[:2], last), (surnames, given_names, {ending: plain}), strict=True)
            return " ".join(_changed(word, endings) for word, endings in changes)
    return name


def in_genitive(name: str) -> str:
    """A full name that stands in the nominative, as «Орлова Олега Ильича». Others stay as they are."""
    words = name.split()
    at = next((at for at in (2, 1) if len(words) == 3 and words[at].endswith(("ич", "вна", "чна"))), None)
    if at is None:
        return name
    patronymics, surnames, given_names = _OF_WHOM[words[at][-2:]]
    kinds = (surnames, given_names, patronymics) if at == 2 else (given_names, patronymics, surnames)
    return " ".join(
        "-".join(_changed(part, endings) for part in word.split("-"))
        for word, endings in zip(words, kinds, strict=True)
    )


def surname_and_initials(name: str) -> tuple[str, str]:
    """What a full name shares with its short form, and the given name if it is written out."""
    words = _WORD.findall(name)
    if len(words[0]) == 1 or (words[1].endswith(("вич", "вна")) and not words[-1].endswith(("вич", "вна"))):
        words = [words[-1], *words[:-1]]
    return words[0] + "".join(word[0] for word in words[1:3]), words[1] if len(words[1]) > 1 else ""


def _changed(word: str, endings: dict[str, str]) -> str:
    if word[1:] == "ой":  # «Цой» is no adjective. Only a man's is declined.
        return word[:-1] + endings.get("й", "й")
    return next((word.removesuffix(old) + new for old, new in endings.items() if word.endswith(old)), word)
