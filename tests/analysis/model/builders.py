"""Small documents, and the engine on a scripted server."""

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.model.engine import find_clauses
from contract_assets.analysis.model.reading import Reader
from contract_assets.analysis.model.server import Server
from contract_assets.analysis.models import Question
from contract_assets.language.text import DocumentText
from tests.model_server import MODEL, says

CONTRACT = """ДОГОВОР ПОСТАВКИ № 3
1. Предмет договора
1.1. ООО «Ромашка» передаёт Покупателю трубы по спецификации.
2. Ответственность
2.1. За просрочку оплаты Покупатель уплачивает пеню 1% в день.
Пеня начисляется до дня полного погашения долга.
2.2. Споры рассматривает суд по месту нахождения ответчика."""


def long_contract(clauses):
    return "\n".join(
        f"{number}. The Supplier shall deliver lot {number} to the warehouse that the Buyer names.\n"
        f"The Buyer shall inspect lot {number} within five days, and give notice of any defect."
        for number in range(1, clauses + 1)
    )


class Cache(dict):
    put = dict.__setitem__


def reader_of(server, *, seconds=30, **options):
    return Reader(Server(server.url, server.key, seconds), MODEL, **options)


def analysed(server, text=CONTRACT, kind=Kind.CONTRACT, *, terms=None, folder=None, **options):
    text = DocumentText.of_lines(text) if isinstance(text, str) else text
    question = Question(text, kind, load_catalogue(kind, folder), terms)
    return find_clauses(question, reader_of(server, **options), folder)


def source(quote, *paragraphs, **more):
    return {"paragraphs": list(paragraphs), "quote": quote, **more}


def clause(category, *sources, confidence="high"):
    return {"sources": list(sources), "category": category, "confidence": confidence}


def answers(*clauses, risks=(), **names):
    return says({**names, "clauses": list(clauses), "risks": list(risks)})


def drafted(answer):
    return [span.quote for found in answer.clauses for span in found.spans]
