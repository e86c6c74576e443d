"""For `contracts doctor`: tries the prompts, the server and the model on a made-up sentence."""

from pathlib import Path

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.model import engine, terms
from contract_assets.analysis.model.prompts import load_prompt
from contract_assets.analysis.model.reading import Reader
from contract_assets.analysis.models import Question
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import DocumentForm

_SAMPLE = DocumentText.of_lines("1. The Buyer shall pay USD 100 by 1 March 2030.")


def try_analysis(reader: Reader, rules_folder: Path | None) -> None:
    questions = {kind: Question(_SAMPLE, kind, load_catalogue(kind, rules_folder), None) for kind in Kind}
    for kind, question in questions.items():
        reader.room_for(engine.task_for(question, load_prompt(kind, rules_folder)))
    engine.find_clauses(questions[Kind.CONTRACT], reader, rules_folder)


def try_filling(reader: Reader, rules_folder: Path | None) -> None:
    terms.fill_terms(_SAMPLE, Terms(document_form=DocumentForm.CONTRACT), reader, rules_folder)
