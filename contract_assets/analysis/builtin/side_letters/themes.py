"""Knows a rider by the subjects that meet in its sentence, however the sentence is built.

Outside an MFN clause, a sentence seldom names other investors, a buyer or a default unless it is a rider.
"""

from collections.abc import Iterator
from typing import Any

from contract_assets.analysis.builtin.side_letters.cues import DATA
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.patterns import lazy

_THEMES = {
    name: lazy(rf"(?i)\b(?:{patterns.replace(', ', '|')})")
    for name, patterns in read_yaml((DATA / "themes.yaml").read_bytes()).items()
}


def touches(words: str, *themes: str) -> bool:
    """Whether the words touch any of these subjects."""
    return any(_THEMES[name].search(words) for name in themes)


def riders_by_theme(words: str) -> Iterator[dict[str, Any]]:
    """What a sentence says of electing, showing, passing on and losing a right, as `Traits` fields."""
    denies = touches(words, "denial")
    if touches(words, "others", "mfn") and touches(words, "its_terms") and not touches(words, "reserving"):
        hides = touches(words, "hiding") or (denies and touches(words, "showing"))
        if denies and (touches(words, "taking") or (touches(words, "mfn") and not hides)):
            yield {"not_electable": True}
        if hides and not touches(words, "own_details"):
            yield {"not_disclosable": True}
    passes_on = touches(words, "buyers") and touches(words, "passing") and not touches(words, "consenting")
    is_assigned = (
        touches(words, "the_right") and touches(words, "assigning") and not touches(words, "surviving")
    )
    if (denies and (passes_on or is_assigned)) or touches(words, "for_one"):
        yield {"personal": True}
    is_its_default = touches(words, "default") and not touches(words, "not_its_default")
    if is_its_default and touches(words, "ending", "only_while"):
        yield {"lapses_on_default": True}


def ends_on_a_sale(words: str) -> bool:
    is_a_sale = touches(words, "selling") and touches(words, "stake")
    return is_a_sale and touches(words, "ending") and not touches(words, "surviving", "consenting", "a_sum")
