not_a_contract:
  en: "The playbook was not applied: the document is not recognised as a contract."
  ru: "Правила проверки не применялись: документ не распознан как договор."
not_a_party:
  en: >-
    Our side matches no single party to this contract, so the findings are neutral.
    Give our name or tax id as the contract writes it, or our role in it.
  ru: >-
    Не удалось определить, какая из сторон договора наша, поэтому замечания нейтральны.
    Укажите наше наименование или ИНН (УНП) так, как в договоре, либо нашу роль в нём.
too_many_findings:
  en: Only the first {most} findings of the rule {rule} are shown.
  ru: По правилу {rule} показаны только первые замечания ({most}).

# The model
