"""Makes seeded edits to every DOCX in a folder as tracked changes, and has LibreOffice settle them both ways.

python -m benchmarks round-trips FOLDER [--seeds 1 2] [--edits 20] [--keep FOLDER] [--diff]

Rejected, the file must give the text that LibreOffice gives of the original, with its numbers and empty
paragraphs. Accepted, it must give our paragraphs. Their opening numbers are left out there, since lists
renumber.
"""

import argparse
import difflib
import random
import re
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.accuracy.settling import settled, still
from contract_assets.exports.redline.edits import TextEdit
from contract_assets.exports.redline.steps import number_length
from contract_assets.exports.redline.writer import write_redline
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind

WORDS = [
    "не",
    "письменно",
    "пятнадцати",
    "рабочих",
    "0,05%",
    "«Акт»",
    "R&D",
    "<взаимно>",
    "и (или)",
    "согласия,",
]
SENTENCES = [
    "Стороны сверяют расчёты не реже одного раза в полугодие, если не договорились об ином.",
    "Неустойка по настоящему пункту не может превышать пяти процентов от просроченной суммы.",
]
_LETTERED = re.compile(r"^[\d.]+[A-Z]\.? ")  # A clause put between two others: 5.2A.
_WORD = re.compile(r"(?<= )[а-яёa-z]{3,}(?= [^|])")


def seeded_edits(text: DocumentText, seed: str, count: int) -> list[TextEdit]:
    """Edits of different paragraphs: clauses, table rows and notes are reworded, and clauses come and go."""
    chance = random.Random(seed)
    worded = [p for p in text.paragraphs if len(_WORD.findall(p.text)) > 1 and not p.is_comment]
    chosen = sorted(chance.sample(worded, min(count, len(worded))))
    return [_edit(paragraph, chance) for paragraph in chosen]


def _edit(paragraph: Paragraph, chance: random.Random) -> TextEdit:
    start, words = (
        paragraph.start + number_length(paragraph.text),
        paragraph.text[number_length(paragraph.text) :],
    )
    comment = chance.choice([None, None, "Просим согласовать."])
    is_clause = paragraph.kind is ParagraphKind.BODY and paragraph.text.endswith(".")
    match (
        chance.choice(["reword", "reword", "delete", "insert", "rewrite", "extend"])
        if is_clause
        else "reword"
    ):
        case "delete":
            return TextEdit.delete(start, paragraph.end, comment)
        case "insert":
            return TextEdit.insert(start, chance.choice(SENTENCES), comment, numbered=start > paragraph.start)
        case "rewrite":
            return TextEdit.replace(start, paragraph.end, chance.choice(SENTENCES), comment)
        case "extend":
            return TextEdit.replace(start, paragraph.end, "{} {}\n{}".format(words, *SENTENCES), comment)
    found = list(_WORD.finditer(words))
    for word in sorted(chance.sample(found, min(3, len(found))), key=lambda word: -word.start()):
        other = chance.choice(WORDS)
        put = chance.choice([f"{other} ", "", f"{word[0]} {other} ", f"{word[0]}, "])
        words = words[: word.start()] + put + words[word.end() + 1 :]
    return TextEdit.replace(start, paragraph.end, words, comment)


def expected(text: DocumentText, edits: Sequence[TextEdit]) -> list[str]:
    """Our paragraphs, worked out on the text alone."""
    lines = {p.position: p.text for p in text.paragraphs if not p.is_comment}
    for edit in edits:
        paragraph = text.paragraph_at(edit.start)
        kept = f"{paragraph.text}\n" if edit.end is None else text.text[paragraph.start : edit.start]
        lines[paragraph.position] = kept + edit.words if edit.words else ""
    return unnumbered("\n".join(lines.values()).splitlines())


def unnumbered(lines: Sequence[str]) -> list[str]:
    return [_LETTERED.sub("", line[number_length(line) :]) for line in lines if line]


def paragraphs(data: bytes) -> list[str]:
    return unnumbered([p.text for p in extract(data).text.paragraphs if not p.is_comment])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", nargs="+", default=["1"])
    parser.add_argument("--edits", type=int, default=20, help="in each file")
    parser.add_argument("--keep", type=Path, help="a folder for the redlines")
    parser.add_argument("--diff", action="store_true", help="print the paragraphs that differ")
    options = parser.parse_args()
    files, ours, edited, unplaced, seconds = {}, {}, 0, 0, 0.0
    for path in sorted(options.folder.glob("*.docx")):
        files[path.name, "Reject"] = data = path.read_bytes()
        extraction, frozen = extract(data), extract(still(data)).text  # As its references are settled.
        for seed in options.seeds:
            name, edits = (
                f"{seed}-{path.name}",
                seeded_edits(extraction.text, seed + path.name, options.edits),
            )
            started = time.process_time()
            content, report = write_redline(data, extraction, edits, "Benchmark", Limits())
            seconds += time.process_time() - started
            edited, unplaced = edited + len(edits), unplaced + len(report.unplaced)
            files[name, "Accept"] = files[name, "Reject"] = content
            ours[name, path.name] = expected(frozen, seeded_edits(frozen, seed + path.name, options.edits))
            if options.keep:
                options.keep.mkdir(parents=True, exist_ok=True)
                (options.keep / name).write_bytes(content)
    results, held = settled(files), {"rejected": 0, "accepted": 0}
    for (name, original), wanted in ours.items():
        pairs = {
            "rejected": [results[each, "Reject"].text.splitlines() for each in (original, name)],
            "accepted": [wanted, paragraphs(results[name, "Accept"].docx)],
        }
        for way, (one, other) in pairs.items():
            held[way] += one == other
            print(f"{name}, {way}: {'holds' if one == other else 'DIFFERS'}")
            if options.diff and one != other:
                print(*difflib.unified_diff(one, other, "wanted", way, lineterm="", n=0), sep="\n")
    print(f"Of {len(ours)} redlines, {held['rejected']} hold rejected and {held['accepted']} accepted.")
    print(f"Edits: {edited}, not placed: {unplaced}. CPU time for a redline: {seconds / len(ours):.2f} s.")
    if unplaced or min(held.values()) < len(ours):
        raise SystemExit(1)
