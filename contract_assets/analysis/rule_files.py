"""Trying the data files that a user may replace, before a document needs them."""

from pathlib import Path

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.playbook.loading import load_playbook


def check_rule_files(folder: Path | None) -> str:
    """Their versions, or a `Failure` that names the file at fault."""
    contracts, letters = (load_catalogue(kind, folder).version for kind in (Kind.CONTRACT, Kind.ISL))
    return f"catalogues {contracts} and {letters}, playbook {load_playbook(folder).version}"
