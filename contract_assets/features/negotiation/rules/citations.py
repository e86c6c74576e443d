"""How a lawyer cites a place in a contract."""

from enum import StrEnum
from typing import Literal

from contract_assets.language.frozen import Frozen


class Part(StrEnum):
    TITLE = "title"
    PREAMBLE = "preamble"
    TERMS = "terms"
    DETAILS = "details"  # The parties' addresses, accounts and signatures.
    ANNEX = "annex"
    NOTE = "note"


_WORDS = {
    "clause": ("Clause {}", "п. {}"),
    "chapter": ("Chapter {}", "гл. {}"),
    "article": ("Article {}", "ст. {}"),
    "repeat": (" (no. {} of those so numbered)", " ({}-й с этим номером)"),
    "section": ("Section “{}”", "Раздел «{}»"),
    "paragraph": ("paragraph {}", "абз. {}"),
    "paragraphs": ("paragraphs {}–{}", "абз. {}–{}"),
    Part.TITLE: ("Title", "Заголовок"),
    Part.PREAMBLE: ("Preamble", "Преамбула"),
    Part.TERMS: ("Main text", "Основной текст"),
    Part.DETAILS: ("The parties' details", "Реквизиты сторон"),
    Part.NOTE: ("Footnote or footer", "Сноска или колонтитул"),
}


class Citation(Frozen):
    """Where a paragraph, or a whole clause, stands in the contract."""

    part: Part = Part.TERMS
    number: str | None = None
    repeat: int | None = None  # Which of the clauses with this number it is, if there are several.
    paragraph: int | None = None  # Counted from 1. Set only if the clause has several paragraphs.
    last_paragraph: int | None = None  # Set if it means several in a row.
    annex: str | None = None
    division: Literal["chapter", "article"] | None = None  # What a Russian contract calls that number.
    heading: str | None = None  # Of a section that has no number.

    def written(self, language: str) -> str:
        words = {name: both[language != "en"] for name, both in _WORDS.items()}
        number = self.number or ""
        clause = words["clause"].format(number.strip("()") if number.startswith("(") else number)
        if self.division:
            own, _, part = number.partition("(")
            clause = words[self.division].format(own)
            clause = f"{words['clause'].format(part.replace(')', '', 1))} {clause}" if part else clause
        named = [
            self.annex,
            self.heading and words["section"].format(self.heading),
            self.number and clause + words["repeat"].format(self.repeat) * bool(self.repeat),
        ]
        parts = [part for part in named if part] or [words[self.part]]
        counted = words["paragraphs" if self.last_paragraph else "paragraph"]
        return ", ".join(parts + [counted.format(self.paragraph, self.last_paragraph)] * bool(self.paragraph))

    @property
    def whole(self) -> "Citation":
        """The clause, section or annex that the paragraph is a part of."""
        return self.model_copy(update={"paragraph": None, "last_paragraph": None})
