"""The functions that run in worker processes. Their imports are local, so only the worker pays for them."""

import copyreg
from importlib import import_module
from typing import Any

from pydantic import BaseModel

from contract_assets.amendments.models import Reading
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Circumstances, Report
from contract_assets.extraction.models import Extraction, Limits
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import PrescreenResult, RoutingPolicy, Terms

_RUSSIAN_SAMPLE = """ДОГОВОР ПОСТАВКИ № 1 от 1 марта 2026 г.
ООО «Альфа», именуемое «Поставщик», и ООО «Бета», именуемое «Покупатель», заключили договор.
1. Цена договора составляет 100 000 рублей, включая НДС 20%. Оплата в течение 10 дней с даты поставки.
2. За просрочку Покупатель уплачивает пеню 0,1% в день. Споры разрешает арбитражный суд.
3. Договор действует до 31 декабря 2026 г. и может быть расторгнут."""
_ENGLISH_SAMPLE = """SUPPLY AGREEMENT
This Agreement is made on 1 March 2026 between Alpha Ltd (the "Supplier") and Beta, Inc. (the "Buyer").
1. The total price is $100,000. The Buyer shall pay within ten (10) days of delivery, or pay 1% a month.
2. The Supplier may terminate this Agreement on notice, and shall not be liable for any indirect loss.
3. It expires on 31 December 2026, renews automatically, and is governed by the laws of England."""


def _as_json(model: BaseModel) -> tuple[Any, ...]:
    return type(model).model_validate_json, (model.model_dump_json(round_trip=True),)


# Between processes these go as JSON, which pydantic writes and reads several times faster than pickle does.
for _model in (Report, PrescreenResult):
    copyreg.pickle(_model, _as_json)


def extract(data: bytes, limits: Limits) -> tuple[Extraction, Kind]:
    from contract_assets.analysis.recognition import recognise_kind
    from contract_assets.extraction.extract import extract

    extraction = extract(data, limits)
    return extraction, recognise_kind(extraction.text)


def prescreen(extraction: Extraction, policy: RoutingPolicy) -> PrescreenResult:
    from contract_assets.prescreen.screen import prescreen

    return prescreen(extraction.text, extraction.facts, policy)


def read_family(text: DocumentText, terms: Terms) -> Reading:
    from contract_assets.amendments.reading import read_family

    return read_family(text, terms)


def analyse(
    text: DocumentText, kind: Kind, terms: Terms | None, circumstances: Circumstances, answer: Answer | None
) -> Report:
    from contract_assets.analysis.analyse import analyse

    return analyse(text, kind, terms, circumstances, answer)


def lost_words(data: bytes, text: str) -> list[str]:
    from contract_assets.extraction.second_opinion import lost_words

    return lost_words(data, text)


def warm_up(*, analyses: bool, for_many: bool) -> None:
    """Go through samples, so that the worker compiles its patterns while the parent imports Dagster."""
    if for_many:
        import_module(f"{__package__}.delegation")
    for sample in (_RUSSIAN_SAMPLE, _ENGLISH_SAMPLE) if for_many else (_RUSSIAN_SAMPLE,):
        extraction, kind = extract(sample.encode(), Limits())
        terms = prescreen(extraction, RoutingPolicy())
        if analyses:
            analyse(extraction.text, kind, terms, Circumstances(), None)
