"""Teach topics in Russian: `python -m benchmarks russian-topics FOLDER…`.

No lawyer has labelled these clauses. A section's heading is its label, and the headings are taken out of the
text. So a clause on the topic that stands under another heading counts as a wrong proposal. Contracts with
four headed sections are split in half by their names' hash, and then taught and scored as in
`taught-topics`. An example is the first long paragraph of a section.
"""

import json
from pathlib import Path

from benchmarks.accuracy.clauses import LabelledClause, LabelledDocument
from benchmarks.accuracy.taught_topics import EXAMPLES, Archive, measure, parser_of
from benchmarks.split import filer_hash
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.structure import cut_into_clauses, lineage
from contract_assets.extraction.extract import extract
from contract_assets.language.text import DocumentText

HEADINGS = {
    "disputes": ("спор", "арбитраж"),
    "force_majeure": ("форс", "непреодолим"),
    "liability": ("ответственност",),
    "price": ("цена", "стоимость", "расчет", "расчёт", "оплат"),
    "subject": ("предмет",),
    "term": ("срок действия", "действие договора"),
}
FEWEST_SECTIONS, SHORTEST_EXAMPLE = 4, 80


def labelled_by_headings(file: str, text: DocumentText) -> LabelledDocument | None:
    clauses, sections = cut_into_clauses(text), {}
    for clause in clauses:
        *_, top = lineage(clauses, clause)
        start = clause.body_start if clause is top and top.heading else clause.start
        sections.setdefault(top, []).extend(filter(str.strip, text.text[start : clause.end].split("\n")))
    if sum(bool(top.heading and top.number) for top in sections) < FEWEST_SECTIONS:
        return None
    bare = DocumentText.of_lines("\n".join(line.strip() for lines in sections.values() for line in lines))
    labels, start = [], 0
    for top, lines in sections.items():
        end = start + sum(len(line.strip()) + 1 for line in lines)
        example = next((line for line in lines if len(line) >= SHORTEST_EXAMPLE), None)
        for topic, stems in HEADINGS.items():
            if example and any(stem in (top.heading or "").lower() for stem in stems):
                labels.append(LabelledClause(topic, example, ((start, end - 1),)))
        start = end
    return LabelledDocument(file, Kind("contract"), bare, tuple(labels))


def read_contracts(folder: Path) -> list[LabelledDocument]:
    entries = map(json.loads, (folder / "gold.jsonl").read_text("utf-8").splitlines())
    files = [each["file"] for each in entries if each.get("document_form", "contract") == "contract"]
    found = (labelled_by_headings(file, extract((folder / file).read_bytes()).text) for file in files)
    return list(filter(None, found))


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    given = parser.parse_args()
    documents = [each for folder in given.folders for each in read_contracts(folder)]
    ours, others = (Archive([d for d in documents if filer_hash(d.file) % 2 == half]) for half in (0, 1))
    everyone = range(len(ours.documents))
    topics = [name for name in HEADINGS if sum(bool(ours.labels(at, name)) for at in everyone) >= EXAMPLES]
    print(json.dumps(measure(given.learner(ours, others), topics, given.seeds), indent=1))
