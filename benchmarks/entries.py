"""What `python -m benchmarks` can run. Each function is imported only when it is asked for."""

from typing import NamedTuple


class Entry(NamedTuple):
    function: str  # Within this package.
    about: str


# A row takes a `Bench` and yields `Line`s.
ROWS = {
    "scans": Entry("targets.scans:scans", "Scans against a plain Tesseract loop"),
    "cores": Entry("targets.cores:cores", "500 DOCX files against mammoth, and the serial share"),
    "formats": Entry("targets.throughput:formats", "The whole pipeline on each format"),
    "start": Entry("targets.throughput:start", "What the smallest commands cost"),
    "serve": Entry("targets.serving:serve", "An idle server, and an upload until it is done"),
    "serve-crowded": Entry("targets.serving:crowded", "The same with 50,000 documents and inbox files"),
    "scale-out": Entry("targets.scale_out:scale_out", "One Celery worker and two, of which one is killed"),
    "reading": Entry("features.stages:reading", "Reading DOCX, RTF and PDF"),
    "analysis": Entry("features.stages:analysis", "Terms, clauses and findings, also of hostile text"),
    "review": Entry("features.negotiation:review", "Showing and correcting a long contract"),
    "compare": Entry("features.negotiation:compare", "Comparing two versions, and finding the earlier one"),
    "redline": Entry("features.negotiation:redline", "Writing tracked changes"),
    "protocol": Entry("features.negotiation:protocol", "The протокол разногласий, and their answer to it"),
    "families": Entry("features.families:families", "A contract's addenda and its conformed text"),
    "funds": Entry("features.funds:funds", "A fund's pages, holdings and compliance register"),
    "mfn": Entry("features.funds:mfn", "Eligibility, the compendium, the matrix and a round"),
    "lists": Entry("features.archive:lists", "The queue, the overview and the other lists"),
    "search": Entry("features.archive:search", "Words, phrases, filters and their counts"),
    "counterparties": Entry("features.archive:counterparties", "Their list, and the largest one's page"),
    "calendar": Entry("features.archive:calendar", "Obligations and their days"),
    "grid": Entry("features.archive:grid", "The grid and its files"),
    "topics": Entry("features.archive:topics", "Teaching a topic and ranking the archive"),
    "exports": Entry("features.archive:exports", "The register as CSV, XLSX and JSON"),
    "intake": Entry("features.upkeep:intake", "Screening new files into a large home"),
    "doctor": Entry("features.upkeep:doctor", "Checking a whole home"),
    "delete": Entry("features.upkeep:delete", "Deleting from a large home, and a whole zip"),
    "migration": Entry("features.upkeep:migration", "Opening a home of version 0.1.0"),
}

# A tool reads its own arguments.
TOOLS = {
    "eval": Entry("accuracy.summary:main", "Terms and clauses on the labelled sets"),
    "floors": Entry("floors:main", "Fails if accuracy has fallen"),
    "terms": Entry("accuracy.terms:main", "The prescreen against labels"),
    "clauses": Entry("accuracy.clauses:main", "An engine's drafts against labels"),
    "deadlines": Entry("accuracy.deadlines:main", "Obligations and amendments' changes against labels"),
    "taught-topics": Entry("accuracy.taught_topics:main", "CUAD's categories, taught as topics"),
    "russian-topics": Entry("accuracy.russian_topics:main", "Russian sections, taught as topics"),
    "round-trips": Entry("accuracy.round_trips:main", "Redlines, accepted and rejected by LibreOffice"),
    "pdf-clauses": Entry("accuracy.pdf_clauses:main", "Labelled clauses found in their PDFs"),
    "pdf-layouts": Entry("accuracy.pdf_layouts:main", "Paragraphs of typeset PDFs"),
    "pdf-pairs": Entry("accuracy.pdf_pairs:main", "A word processor's file against its PDF"),
    "text-clauses": Entry("accuracy.text_clauses:main", "Paragraphs of plain text"),
    "real-scans": Entry("accuracy.real_scans:main", "Words read in transcribed scans"),
    "spoiled-scans": Entry("accuracy.spoiled_scans:main", "Words read in pages that are spoiled on purpose"),
    "fuzz": Entry("tools.fuzz:main", "Damaged files of every format"),
    "snapshots": Entry("tools.snapshots:main", "All results, to compare before and after a change"),
    "model-server": Entry("tools.model_server:main", "Tries a model server's protocol"),
    "split": Entry("split:main", "Sets a fifth of the real sets aside"),
}
