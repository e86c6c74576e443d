# The jurisdictions that the prescreen names as a governing law.
law.Russian Federation: {en: Russian Federation, ru: Российская Федерация}
law.Republic of Belarus: {en: Republic of Belarus, ru: Республика Беларусь}
law.Republic of Kazakhstan: {en: Republic of Kazakhstan, ru: Республика Казахстан}
law.England and Wales: {en: England and Wales, ru: Англия и Уэльс}
law.Switzerland: {en: Switzerland, ru: Швейцария}
law.Germany: {en: Germany, ru: Германия}
law.Sweden: {en: Sweden, ru: Швеция}
law.People's Republic of China: {en: People's Republic of China, ru: Китайская Народная Республика}
law.Alabama: {en: Alabama, ru: Алабама}
law.Alaska: {en: Alaska, ru: Аляска}
law.Arizona: {en: Arizona, ru: Аризона}
law.Arkansas: {en: Arkansas, ru: Арканзас}
law.California: {en: California, ru: Калифорния}
law.Colorado: {en: Colorado, ru: Колорадо}
law.Connecticut: {en: Connecticut, ru: Коннектикут}
law.Delaware: {en: Delaware, ru: Делавэр}
law.District of Columbia: {en: District of Columbia, ru: Округ Колумбия}
law.Florida: {en: Florida, ru: Флорида}
law.Georgia: {en: Georgia, ru: Джорджия}
law.Hawaii: {en: Hawaii, ru: Гавайи}
law.Idaho: {en: Idaho, ru: Айдахо}
law.Illinois: {en: Illinois, ru: Иллинойс}
law.Indiana: {en: Indiana, ru: Индиана}
law.Iowa: {en: Iowa, ru: Айова}
law.Kansas: {en: Kansas, ru: Канзас}
law.Kentucky: {en: Kentucky, ru: Кентукки}
law.Louisiana: {en: Louisiana, ru: Луизиана}
law.Maine: {en: Maine, ru: Мэн}
law.Maryland: {en: Maryland, ru: Мэриленд}
law.Massachusetts: {en: Massachusetts, ru: Массачусетс}
law.Michigan: {en: Michigan, ru: Мичиган}
law.Minnesota: {en: Minnesota, ru: Миннесота}
law.Mississippi: {en: Mississippi, ru: Миссисипи}
law.Missouri: {en: Missouri, ru: Миссури}
law.Montana: {en: Montana, ru: Монтана}
law.Nebraska: {en: Nebraska, ru: Небраска}
law.Nevada: {en: Nevada, ru: Невада}
law.New Hampshire: {en: New Hampshire, ru: Нью-Гэмпшир}
law.New Jersey: {en: New Jersey, ru: Нью-Джерси}
law.New Mexico: {en: New Mexico, ru: Нью-Мексико}
law.New York: {en: New York, ru: Нью-Йорк}
law.North Carolina: {en: North Carolina, ru: Северная Каролина}
law.North Dakota: {en: North Dakota, ru: Северная Дакота}
law.Ohio: {en: Ohio, ru: Огайо}
law.Oklahoma: {en: Oklahoma, ru: Оклахома}
law.Oregon: {en: Oregon, ru: Орегон}
law.Pennsylvania: {en: Pennsylvania, ru: Пенсильвания}
law.Rhode Island: {en: Rhode Island, ru: Род-Айленд}
law.South Carolina: {en: South Carolina, ru: Южная Каролина}
law.South Dakota: {en: South Dakota, ru: Южная Дакота}
law.Tennessee: {en: Tennessee, ru: Теннесси}
law.Texas: {en: Texas, ru: Техас}
law.Utah: {en: Utah, ru: Юта}
law.Vermont: {en: Vermont, ru: Вермонт}
law.West Virginia: {en: West Virginia, ru: Западная Виргиния}
law.Virginia: {en: Virginia, ru: Виргиния}
law.Washington: {en: Washington, ru: Вашингтон}
law.Wisconsin: {en: Wisconsin, ru: Висконсин}
law.Wyoming: {en: Wyoming, ru: Вайоминг}
law.Ontario: {en: Ontario, ru: Онтарио}
law.British Columbia: {en: British Columbia, ru: Британская Колумбия}
law.Alberta: {en: Alberta, ru: Альберта}
law.Quebec: {en: Quebec, ru: Квебек}
law.Nova Scotia: {en: Nova Scotia, ru: Новая Шотландия}
law.Hong Kong: {en: Hong Kong, ru: Гонконг}
law.Singapore: {en: Singapore, ru: Сингапур}
law.Japan: {en: Japan, ru: Япония}
law.India: {en: India, ru: Индия}
law.Israel: {en: Israel, ru: Израиль}
law.Taiwan: {en: Taiwan, ru: Тайвань}
law.Netherlands: {en: Netherlands, ru: Нидерланды}
law.France: {en: France, ru: Франция}
law.Italy: {en: Italy, ru: Италия}
law.Spain: {en: Spain, ru: Испания}
law.Ireland: {en: Ireland, ru: Ирландия}
law.Scotland: {en: Scotland, ru: Шотландия}
law.Luxembourg: {en: Luxembourg, ru: Люксембург}
law.Belgium: {en: Belgium, ru: Бельгия}
law.Austria: {en: Austria, ru: Австрия}
law.Poland: {en: Poland, ru: Польша}
law.Cyprus: {en: Cyprus, ru: Кипр}
law.Cayman Islands: {en: Cayman Islands, ru: Каймановы острова}
law.Bermuda: {en: Bermuda, ru: Бермудские острова}
law.South Africa: {en: South Africa, ru: ЮАР}
law.New South Wales: {en: New South Wales, ru: Новый Южный Уэльс}
law.Australia: {en: Australia, ru: Австралия}
law.Canada: {en: Canada, ru: Канада}
law.Korea: {en: Korea, ru: Корея}
law.Colombia: {en: Colombia, ru: Колумбия}
law.Brazil: {en: Brazil, ru: Бразилия}
law.Mexico: {en: Mexico, ru: Мексика}
law.Chile: {en: Chile, ru: Чили}
law.Argentina: {en: Argentina, ru: Аргентина}
law.Norway: {en: Norway, ru: Норвегия}
law.Denmark: {en: Denmark, ru: Дания}
law.Finland: {en: Finland, ru: Финляндия}
law.Portugal: {en: Portugal, ru: Португалия}
law.Greece: {en: Greece, ru: Греция}
law.Turkey: {en: Turkey, ru: Турция}
law.Ukraine: {en: Ukraine, ru: Украина}
law.Malaysia: {en: Malaysia, ru: Малайзия}
law.Thailand: {en: Thailand, ru: Таиланд}
law.Indonesia: {en: Indonesia, ru: Индонезия}
law.Philippines: {en: Philippines, ru: Филиппины}
law.New Zealand: {en: New Zealand, ru: Новая Зеландия}
law.Papua New Guinea: {en: Papua New Guinea, ru: Папуа — Новая Гвинея}
law.Puerto Rico: {en: Puerto Rico, ru: Пуэрто-Рико}
law.Manitoba: {en: Manitoba, ru: Манитоба}
law.Victoria: {en: Victoria, ru: Виктория}
law.Queensland: {en: Queensland, ru: Квинсленд}
law.British Virgin Islands: {en: British Virgin Islands, ru: Британские Виргинские острова}
law.United Arab Emirates: {en: United Arab Emirates, ru: ОАЭ}
law.United Kingdom: {en: United Kingdom, ru: Великобритания}
