"""The five assets that have a partition for each document, in the order of their stages."""

from contract_assets.assets.analysis import analysis
from contract_assets.assets.extracted_text import extracted_text
from contract_assets.assets.prescreen_results import prescreen_results
from contract_assets.assets.raw_document import raw_document
from contract_assets.assets.review_drafts import review_drafts

DOCUMENT_ASSETS = (raw_document, extracted_text, prescreen_results, analysis, review_drafts)
