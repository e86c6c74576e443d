"""What the contract is for: supply, services, a lease and so on."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import Label, choice
from contract_assets.prescreen.values import ContractType

_LABELS = {
    ContractType.SUPPLY: Label("Supply", "Поставка"),
    ContractType.SERVICES: Label("Services", "Услуги"),
    ContractType.WORKS: Label("Works", "Подряд"),
    ContractType.LEASE: Label("Lease", "Аренда"),
    ContractType.SALE: Label("Sale", "Купля-продажа"),
    ContractType.LOAN: Label("Loan", "Заём"),
    ContractType.LICENCE: Label("Licence", "Лицензия"),
    ContractType.AGENCY: Label("Agency", "Агентский"),
    ContractType.EMPLOYMENT: Label("Employment", "Трудовой"),
    ContractType.NDA: Label("NDA", "Конфиденциальность"),
    ContractType.TRANSPORT: Label("Transport", "Перевозка"),
    ContractType.OTHER: Label("Other", "Иной"),
}

FIELD = Field(
    name="contract_type",
    kind=choice(ContractType, _LABELS),
    label=Label("Type", "Вид договора"),
    read=lambda document: document.contract_type,
    position=10,
    noun=Label("contract type", "вид договора"),
    query_name="type",
    key=True,
    required=True,
)
