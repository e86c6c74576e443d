"""Reading, the prescreen and the analysis of one document, at 10 pages and at 100."""

from benchmarks.shared.files import docx_of, pdf_of, rtf_of
from benchmarks.shared.growth import growth
from benchmarks.shared.inputs import PAGE, long_contract
from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances
from contract_assets.extraction.extract import extract
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import RoutingPolicy
from contract_assets.prescreen.screen import prescreen

_PAGES = 10, 100
_SIZES = "{} and {} pages".format(*_PAGES)
# Fragments that a careless pattern reads again and again when they are repeated.
_FRAGMENTS = (
    *(
        "7",
        "7 ",
        "1.",
        "1,000",
        " ",
        "\n",
        '"',
        "«",
        '" ',
        "(",
        "_",
        "| ",
        "а",
        "1.1\n",
        "(a) ",
        "(a)\n",
        "A. ",
    ),
    *("ооо ", "и ", "1 руб. ", "сто ", "01.02.2026 ", "договор действует до ", "неустойка не ", "ндс "),
    *("итого | 1\n", "ИНН 7707083893 ", "PAY ", "пеня. ", "Pay:\n"),
    "Покупатель не вправе пени 0,1 % не более цену ответственность убытки п. 9.9 других ",
    "except for Section 1 neither party may indemnity liability shall not limit grants price ",
)


def _screen(text: str) -> None:
    document = DocumentText.of_lines(text)
    analyse(document, Kind.CONTRACT, prescreen(document, None, RoutingPolicy()), Circumstances())


def reading(bench):
    texts = [long_contract(bench.data, pages) for pages in _PAGES]
    for format_, write in {"DOCX": docx_of, "RTF": rtf_of, "PDF": pdf_of}.items():
        yield growth(f"{_SIZES}: {format_}", extract, *map(write, texts))


def analysis(bench):
    for language in ("ru", "en") if bench.data else ("ru",):
        texts = ("\n".join(long_contract(bench.data, pages, language)) for pages in _PAGES)
        yield growth(f"{_SIZES}: terms, clauses and findings, {language}", _screen, *texts)
    contract = "\n".join(long_contract(bench.data, 2))
    _screen(contract)  # Loads the patterns once for all the forks.
    for fragment in _FRAGMENTS:
        # Before the text it meets the readers of the title and the parties, and after it all the others.
        halves = (fragment * (pages * PAGE // len(fragment) // 2) for pages in _PAGES)
        texts = (f"Договор № 1\n{half}\n{contract}\nЦена {half}" for half in halves)
        yield growth(f"{_SIZES} of {fragment[:20]!r}".replace("|", "\\|"), _screen, *texts)
