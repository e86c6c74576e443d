"""The subjects that a side letter's sentence may touch, with their words from `themes.yaml`."""

from contract_assets.analysis.builtin.side_letters.cues import DATA
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.patterns import lazy

PATTERNS = {
    name: rf"(?i:\b(?:{patterns.replace(', ', '|')}))"
    for name, patterns in read_yaml((DATA / "themes.yaml").read_bytes()).items()
}
THEMES = {name: lazy(pattern) for name, pattern in PATTERNS.items()}


def touches(words: str, *themes: str) -> bool:
    """Whether the words touch any of these subjects."""
    return any(THEMES[name].search(words) for name in themes)
