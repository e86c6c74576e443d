"""Who signs an English contract for each party, from blocks stacked, side by side or run together."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from contract_assets.language.patterns import lazy

_SIGNATURE = r"/{1,2}[sS]/{1,2}(?:s\b)?"
_NAME = r"\b(?i:(?:print(?:ed)? |typed )?name(?: \(print(?:ed)?\))? ?:)"
_TITLE = r"\b(?:(?i:(?:title|its|position) ?:)|Its\b)"
_BY = r"\b(?:(?i:(?:by|per|signature|signed) ?:)|By\b)"
_OTHER = r"\b(?:Dated?\b|[A-Za-z()]{2,20}:)"
_LABEL = lazy(rf"(?P<signature>{_SIGNATURE})|(?P<name>{_NAME})|(?P<title>{_TITLE})|{_BY}|{_OTHER}")
_SIGNING = lazy(rf"{_SIGNATURE}|\b(?:By|BY|Per|Signature) ?:")
_BY_LINE = lazy(rf"\bBy: ?(?:{_SIGNATURE} ?)?((?:(?!\w+:)[^\s:]+ ?){{0,6}})")
_BESIDE_A_WITNESS = lazy(rf"[^/:\n]{{1,40}} By:? ?{_SIGNATURE}")  # Only the party's own signer has "By".
_TESTIMONIUM = lazy(r"(?i)in witness (?:whereof|thereof|wherefore)")
_RULE = lazy(r"[_-]{2,}|(?<!\S)[-_](?!\S)|\(printed or typed\)|(?<=\w\. )\(?\"[A-Z][a-z]+\"\)?")
_RANK = (
    r"(?:president|officer|director|manager|partner|member|chair(?:man|woman|person)?|secretary|treasurer"
    r"|counsel|founder|owner|principal|controller|shareholder|trustee|c\.?[efot]\.?o|[se]?v\.?p)\b"
)
_GRADE = (
    r"(?:chief|executive|exec\.|senior|sr\.|vice|managing|general|financial|operating|technology"
    r"|assistant|deputy|co)[ -]"
)
_POST = rf"(?:{_GRADE}){{0,4}}{_RANK}(?: of the board)?"
_POSITION = lazy(rf"(?i)\b{_POST}(?:(?: and | ?[&/] ?|, ){_POST}){{0,2}}")
_NAME_WORD = lazy(r"[^\W\d_][\w.'’-]*,?|[\w.]+,")
_NO_PERSON = lazy(r"\b(?:OF|AND|(?i:inc|llc|ltd|limited|corp|corporation|company|lp|gmbh|illegible))\b")
_NO_NAME_WORD = lazy(
    r"(?i)(?:authori[sz]ed|signature|name|title|witness|exhibit|schedule|page|agreed|accepted)$"
)
_PARTICLES = ("van", "von", "de", "der", "la", "di")
_END_OF_VALUE = lazy(r"[\n|\d\[(]|(?<=[a-z]) (?=[A-Z]{5})")
_BEFORE, _AFTER = 300, 900  # How far a block reaches around its first signature, in characters.
_MOST_BLOCKS = 12

Signer = dict[str, str]


def signers_in(text: str, parties: Sequence[tuple[str, str | None]]) -> list[Signer]:
    """For each party's name and role, its `signer` and `position`, as far as the first signed page tells."""
    for block in _blocks(text):
        marks = sorted((at, n) for n, party in enumerate(parties) if (at := _mark(block, *party)) is not None)
        if len({at for at, _ in marks}) < len(marks):
            continue
        if any((found := _by_party(block, marks)).values()):
            break
    else:
        found = {}
    names = [name for name, _ in parties if name]
    return [_up_to(found.get(n, {}), names) or _in_person(text, name) for n, (name, _) in enumerate(parties)]


def _up_to(signer: Signer, names: Sequence[str]) -> Signer:
    """A position ends where a party's name follows it."""
    position = signer.get("position", "")
    for name in names:
        position = position.partition(f" {name}")[0].removesuffix(" of")
    return _signer(signer.get("signer", ""), position.rstrip(","))


def _in_person(text: str, name: str) -> Signer:
    is_individual = _person(name) and re.search(
        rf"{re.escape(name)},? an individual|/[sS]/ ?(?i:{re.escape(name)})\b", text
    )
    return {"signer": name} if is_individual else {}


def _blocks(text: str) -> Iterator[str]:
    reached = count = 0
    while count < _MOST_BLOCKS and (first := _SIGNING.search(text, reached)):
        before = text[max(first.start() - _BEFORE, 0) : first.start()]
        before = _TESTIMONIUM.split(before)[-1]
        # The closing sentence may name the parties in another order than their blocks.
        start = max((end.end() for end in re.finditer(r"\b[a-z]{5,}[.:]\s", before[:-12])), default=0)
        reached, count = first.start() + _AFTER, count + 1
        yield re.sub(" +", " ", _RULE.sub(" ", before[start:] + text[first.start() : reached]))


def _mark(block: str, name: str, role: str | None) -> int | None:
    """Where a party's block begins: at its name, at the first words of that, or at its role."""
    words = [re.escape(word) for word in re.findall(r"\w+", name)]
    forms = [r"\W{0,3}".join(words[:size]) + r"\b" for size in (len(words), 2) if words]
    forms += [rf"{words[0]} {''.join(word[0] for word in words[1:])}\b"] if words[3:] else []  # "Oak MCO"
    forms += [rf"{re.escape(role)}(?:[:\"”]|\sBy\b|$)"] if role else []
    forms += [rf"{word}\b" for word in words[:1] if len(word) > 3]
    found = (re.search(rf"(?im)(?:{_SIGNATURE} ?)?\b{form}", block) for form in forms)
    return next((it.start() for it in found if it), None)


def _by_party(block: str, marks: Sequence[tuple[int, int]]) -> dict[int, Signer]:
    if len(marks) == 2 and not _SIGNING.search(block, 0, marks[1][0]):
        return dict(zip((n for _, n in marks), _side_by_side(block[marks[1][0] :]), strict=True))
    first = _SIGNING.search(block)
    if len(marks) < 2 and len(_SIGNING.findall(re.sub(_SIGNATURE, "", block))) != 1:
        return {}  # The other party's block cannot be told from this one's.
    if not marks or not first or first.start() < marks[0][0]:
        return {}  # The names may stand under the signatures.
    ends = [*(at for at, _ in marks[1:]), len(block)]
    return {n: _alone(block[at:end]) for (at, n), end in zip(marks, ends, strict=True)}


def _values(block: str, label: str) -> list[str]:
    """The words after each such label, up to the next label of any kind."""
    labels = list(_LABEL.finditer(block))
    ends = [*(it.start() for it in labels[1:]), len(block)]
    return [block[it.end() : end].strip() for it, end in zip(labels, ends, strict=False) if it[label]]


def _alone(block: str) -> Signer:
    """The first person of one party's block."""
    signed = re.search(_SIGNATURE, block)
    has_witness = signed and not re.search(_BY, block[: signed.start()])
    if signed and has_witness and (beside := _BESIDE_A_WITNESS.match(block, signed.end())):
        signed = beside
    if signed and any(map(_person, _values(block[: signed.start()], "name"))):
        block = block[: signed.start()]
    elif signed:
        again = re.compile(_SIGNATURE).search(block, signed.end())
        if again and not _values(block[: again.start()], "name") and _values(block, "name")[1:]:
            return _side_by_side(block)[0]
        block = "/s/" + block[signed.end() : again.start() if again else None]
    signature, name, title = ([*_values(block, it), ""][0] for it in ("signature", "name", "title"))
    signer = _person(name) or _person(signature)
    return _signer(signer, _title(title) or _after(signer, name or signature))


def _side_by_side(block: str) -> list[Signer]:
    """Each line has the left block's value, then the right one's. A lone value may be either's."""
    signatures, names, titles = (_values(block, it)[:2] for it in ("signature", "name", "title"))
    signers = [_person(it) for it in names] if len(names) == 2 else ["", ""]
    if len(signatures) < 2 and len(typed := _BY_LINE.findall(block)) == 2:
        signatures = typed
    if len(signatures) == 2 and not (names or titles) and len(below := _in_pairs(signatures[1])) == 2:
        return below
    if len(signatures) == 2 and signatures[0]:
        left = _person(signatures[0])
        signers = [signers[0] or left, signers[1] or _person(signatures[1], left)]
    if len(titles) == 2 and len(names) != 1:
        positions = [_title(it) for it in titles]
    else:
        posts = [] if titles else _POSITION.findall(" ".join([*signatures[1:], *names])[:200])
        positions = posts if len(posts) == 2 else ["", ""]
    return [_signer(*each) for each in zip(signers, positions, strict=True)]


def _in_pairs(value: str) -> list[Signer]:
    """Both signers of a line such as "Ann Cole, President Tom Reed, Director"."""
    line = value.partition("\n")[0]
    pairs = zip(_POSITION.split(line), _POSITION.findall(line), strict=False)
    return [_signer(_person(name), post) for name, post in pairs if name.endswith(", ") and _person(name)]


def _person(value: str, other: str = "") -> str:
    """The name that opens a value. It ends where it, or the name beside it, is typed again."""
    line = _POSITION.split(_END_OF_VALUE.split(value)[0])[0]
    words: list[str] = []
    for word in takewhile(_NAME_WORD.fullmatch, line.split()):
        is_again = word.lower() in (it.lower() for it in (*words[:1], *other.split()[:1]))
        if (words[1:] and is_again) or _NO_NAME_WORD.match(word):
            break
        if not word[0].isupper() and word not in _PARTICLES:
            break
        words.append(word)
        if word.endswith(","):
            break
    name = " ".join(words).rstrip(",")
    in_full = sum(word[0].isupper() and len(word.rstrip(".,")) > 2 for word in words)
    is_a_name = 2 <= len(words) <= 4 and in_full < 4
    return name if is_a_name and not _NO_PERSON.search(" ".join(line.split()[: len(words) + 1])) else ""


def _title(value: str) -> str:
    title = _END_OF_VALUE.split(value)[0].strip(' ,"“')
    if len(title.split()) <= 8:
        return title if title[:1].isupper() else ""
    return known[0] if (known := _POSITION.match(title)) else ""


def _after(signer: str, value: str) -> str:
    """A position without a label, right after the signer's name."""
    rest = value[value.lower().rfind(signer.lower().rpartition(" ")[2]) :] if signer else ""
    if not (found := _POSITION.search(rest[:100])) or found.start() >= 30:
        return ""
    qualified = re.search(r"(?<=, )[A-Z][a-z]+ $", rest[: found.start()])  # "Town Manager"
    return (qualified[0] if qualified else "") + found[0]


def _signer(name: str, position: str) -> Signer:
    return {key: value for key, value in (("signer", name), ("position", position)) if name and value}
