# The texts of the topics' pages.
topics.title: {en: Topics, ru: Темы}
topics.topic: {en: Topic, ru: Тема}
topics.lead: {en: Kinds of clause that you teach by example, ru: "Виды условий, которым вы обучаете на примерах"}
topics.how: {en: "To teach a topic, open a contract, select a clause and press “Mark as a topic”.", ru: "Чтобы обучить теме, откройте договор, выделите пункт и нажмите «Отметить тему»."}
topics.none: {en: No topic is taught yet, ru: Тем пока нет}
topics.find_example: {en: Find an example, ru: Найти пример}
topics.author: {en: Started by, ru: Автор}
topics.mark: {en: Mark as a topic, ru: Отметить тему}
topics.name_hint: {en: "Choose a topic, or type a new name.", ru: Выберите тему или введите новое название.}
topics.teach: {en: Teach, ru: Обучить}
topics.yes: {en: "Yes", ru: Да}
topics.no: {en: "No", ru: Нет}
topics.undo: {en: Take back, ru: Отменить}
topics.confirmed: {en: Confirmed, ru: Подтверждено}
topics.sure: {en: "{percent}% sure", ru: "Уверенность {percent}%"}
topics.passages: {en: Show the passages, ru: Показать фрагменты}
topics.taught: {en: "Taught by {agreed} yes and {refused} no.", ru: "Ответов «да»: {agreed}, «нет»: {refused}."}
topics.few: {en: "With fewer than five examples, much will be missed. Give about ten, from different contracts.", ru: "Пока примеров меньше пяти, многое будет пропущено. Лучше дать около десяти, из разных договоров."}
topics.ranking: {en: "Ranking the archive: {done} of {total}", ru: "Просмотр архива: {done} из {total}"}
topics.questions: {en: "Is this the topic?", ru: "Это та же тема?"}
topics.questions_lead: {en: The most doubtful passages. A verdict on them teaches most., ru: Самые спорные фрагменты. Ответы на них учат лучше всего.}
topics.likeliest: {en: The likeliest passages, ru: Самые вероятные фрагменты}
topics.likeliest_lead: {en: "The best that nobody has judged, each wording once. The export has all.", ru: "Лучшие из тех, по которым нет ответа, без повторов. Все фрагменты есть в выгрузке."}
topics.nothing: {en: There are none. More examples may bring some., ru: Таких нет. Они могут появиться с новыми примерами.}
topics.verdicts: {en: Examples and verdicts, ru: Примеры и ответы}
topics.forget: {en: Forget the topic, ru: Забыть тему}
topics.forget_it: {en: Forget for good, ru: Забыть навсегда}
topics.forget_warning: {en: The topic and all its verdicts will be removed. The documents stay., ru: Тема и все ответы по ней будут удалены. Документы останутся.}
done.topic_forgotten: {en: The topic is forgotten., ru: Тема забыта.}
