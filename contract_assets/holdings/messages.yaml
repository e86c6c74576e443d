# How an investor came by a clause.
from_own_letter: {en: Its own letter., ru: Собственное письмо.}
while_own_letter:
  en: "Its own letter, while it meets the condition: {condition}."
  ru: "Собственное письмо, пока выполнено требование: {condition}."
from_master_letter: {en: The master letter gives it to every investor., ru: Общее письмо даёт это каждому инвестору.}
while_master_letter:
  en: "It meets the master letter's condition: {condition}."
  ru: "Выполнено требование общего письма: {condition}."
from_election: {en: Elected under its MFN clause., ru: Выбрано по условию РНБ.}
by_transfer: {en: "Passed with a commitment from {seller}.", ru: "Перешло вместе с долей от инвестора {seller}."}
by_hand: {en: "Granted by {reviewer}: {reason}", ru: "Предоставлено вручную ({reviewer}): {reason}"}

# Why a holding ends.
end_amended: {en: A person ended it., ru: Прекращено вручную.}
ended_for: {en: "A person ended it: {reason}", ru: "Прекращено вручную: {reason}"}
end_replaced: {en: Another clause replaced it., ru: Заменено другим положением.}
end_restated: {en: Its letter was restated., ru: Письмо изложено в новой редакции.}
end_left: {en: The investor left the fund., ru: Инвестор вышел из фонда.}
end_lapsed: {en: It lapsed on a transfer., ru: Прекратилось при передаче доли.}
end_default: {en: The investor went into default., ru: Инвестор нарушил обязательство.}
ended_by_condition:
  en: "The investor stopped meeting the condition: {condition}."
  ru: "Перестало выполняться требование: {condition}."
end_undecided:
  en: The register says too little to test its condition after that.
  ru: Дальше в реестре мало данных, чтобы проверить требование.
end_other_origin: {en: After that it is held on another ground., ru: Дальше действует по другому основанию.}

# Why a clause is not assigned.
say_who:
  en: Its condition was not understood. Nobody gets it until a person says who.
  ru: Требование не распознано. Положение никому не назначено, пока человек не укажет кому.
register_too_thin:
  en: "The register cannot settle the condition: {condition}."
  ru: "По реестру нельзя проверить требование: {condition}."

# The parts of a condition.
everybody: {en: every investor, ru: все инвесторы}
not_understood: {en: words that were not understood, ru: нераспознанные слова}
join_and: {en: "{one} and {other}", ru: "{one} и {other}"}
join_or: {en: "{one} or {other}", ru: "{one} или {other}"}
not: {en: "not {test}", ru: "не {test}"}
bracketed: {en: "({words})", ru: "({words})"}
bound_at_least: {en: "at least {amount}", ru: "не менее {amount}"}
bound_more_than: {en: "more than {amount}", ru: "более {amount}"}
bound_at_most: {en: "at most {amount}", ru: "не более {amount}"}
bound_less_than: {en: "less than {amount}", ru: "менее {amount}"}
commitment: {en: "a commitment of {bounds}", ru: "обязательство {bounds}"}
share: {en: "{bounds} of all commitments", ru: "доля {bounds} всех обязательств"}
largest: {en: "among the {number} largest", ru: "место среди {number} крупнейших"}
with_affiliates: {en: "{size}, with affiliates", ru: "{size} с аффилированными лицами"}
first_closing: {en: admitted at the first closing, ru: вступление на первом закрытии}
closed_from: {en: "admitted on or after {day}", ru: "вступление не раньше {day}"}
closed_by: {en: "admitted by {day}", ru: "вступление не позже {day}"}
type_public_pension: {en: a public pension, ru: государственный пенсионный фонд}
type_erisa: {en: an ERISA plan, ru: план по ERISA}
type_sovereign: {en: a sovereign investor, ru: суверенный инвестор}
type_development_bank: {en: a development bank, ru: институт развития}
type_governmental: {en: a governmental body, ru: государственная организация}
type_pension: {en: a pension fund, ru: пенсионный фонд}
type_tax_exempt: {en: a tax-exempt investor, ru: освобождённый от налогов инвестор}
type_endowment: {en: an endowment, ru: эндаумент}
type_foundation: {en: a foundation, ru: благотворительный фонд}
type_insurer: {en: an insurer, ru: страховщик}
type_bank: {en: a bank, ru: банк}
type_fund_of_funds: {en: a fund of funds, ru: фонд фондов}
type_family_office: {en: a family office, ru: семейный офис}
type_individual: {en: an individual, ru: физическое лицо}
type_non_us: {en: a non-US investor, ru: нерезидент США}

# A clause's traits.
trait_personal: {en: never passes to a buyer, ru: не переходит к приобретателю}
given_to: {en: "given to {types}", ru: "дано по статусу: {types}"}
trait_lapses_on_transfer: {en: lapses on a transfer, ru: прекращается при передаче доли}
lapses_on_leaving: {en: lapses once the whole interest is sold, ru: прекращается при передаче всей доли}
affiliates_excepted: {en: survives a transfer to an affiliate, ru: сохраняется при передаче аффилированному лицу}
lapses_above: {en: "lapses once more than {part} is sold", ru: "прекращается при передаче более {part} доли"}
trait_lapses_on_default: {en: does not apply during a default, ru: не действует при нарушении обязательства}
trait_not_electable: {en: not electable, ru: недоступно для выбора}
trait_not_disclosable: {en: not to be disclosed, ru: не подлежит раскрытию}
trait_is_burden: {en: a burden, ru: обременение}
goes_with: {en: "goes with § {numbers}", ru: "связано с п. {numbers}"}
