"""The jobs by which a person renews a derived asset. Their automation conditions do so by themselves."""

import dagster as dg

from contract_assets.assets.compliance_register import compliance_register
from contract_assets.assets.contract_register import contract_register
from contract_assets.assets.mfn_eligibility import mfn_eligibility
from contract_assets.assets.obligation_calendar import obligation_calendar

_HERE = dg.in_process_executor

refresh_register = dg.define_asset_job("refresh_register", [contract_register], executor_def=_HERE)
refresh_mfn = dg.define_asset_job("refresh_mfn", [mfn_eligibility], executor_def=_HERE)
refresh_calendar = dg.define_asset_job("refresh_calendar", [obligation_calendar], executor_def=_HERE)
refresh_compliance = dg.define_asset_job("refresh_compliance", [compliance_register], executor_def=_HERE)
