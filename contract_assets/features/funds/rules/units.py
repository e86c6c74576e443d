"""Re-exports `currency_code` for the modules that still import it from here."""

from contract_assets.language.currencies import currency_code as currency_code
