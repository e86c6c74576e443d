"""Numbers as contracts write them: figures with any separators, and words in three languages."""

from decimal import Decimal

from contract_assets.language.folding import fold_letters
from contract_assets.language.patterns import lazy

# Russian in every case, then Belarusian, then English.
_WORDS = {
    0: "ноль нуль нуля zero",
    1: "один одна одно одну одного одной одному одним адзін адна адно адну аднаго адной one",
    2: "два две двух двум двумя дзве дзвюх two",
    3: "три трёх трём тремя тры трох three",
    4: "четыре четырёх четырём четырьмя чатыры чатырох four",
    5: "пять пяти пятью пяць пяці five",
    6: "шесть шести шестью шэсць шасці six",
    7: "семь семи семью сем сямі seven",
    8: "восемь восьми восемью восьмью восем васьмі eight",
    9: "девять девяти девятью дзевяць дзевяці nine",
    10: "десять десяти десятью дзесяць дзесяці ten",
    11: "одиннадцать одиннадцати адзінаццаць адзінаццаці eleven",
    12: "двенадцать двенадцати дванаццаць дванаццаці twelve",
    13: "тринадцать тринадцати трынаццаць трынаццаці thirteen",
    14: "четырнадцать четырнадцати чатырнаццаць чатырнаццаці fourteen",
    15: "пятнадцать пятнадцати пятнаццаць пятнаццаці fifteen",
    16: "шестнадцать шестнадцати шаснаццаць шаснаццаці sixteen",
    17: "семнадцать семнадцати сямнаццаць сямнаццаці seventeen",
    18: "восемнадцать восемнадцати васямнаццаць васямнаццаці eighteen",
    19: "девятнадцать девятнадцати дзевятнаццаць дзевятнаццаці nineteen",
    20: "двадцать двадцати дваццаць дваццаці twenty",
    30: "тридцать тридцати трыццаць трыццаці thirty",
    40: "сорок сорока сорак сарака forty",
    50: "пятьдесят пятидесяти пяцьдзясят пяцьдзесят пяцідзесяці fifty",
    60: "шестьдесят шестидесяти шэсцьдзясят шэсцьдзесят шасцідзесяці sixty",
    70: "семьдесят семидесяти семдзесят сямідзесяці seventy",
    80: "восемьдесят восьмидесяти восемдзесят васьмідзесяці eighty",
    90: "девяносто девяноста дзевяноста ninety",
    100: "сто ста",
    200: "двести двухсот двумстам дзвесце",
    300: "триста трёхсот трёмстам трыста трохсот",
    400: "четыреста четырёхсот четырёмстам чатырыста чатырохсот",
    500: "пятьсот пятисот пятистам пяцьсот пяцісот",
    600: "шестьсот шестисот шестистам шэсцьсот шасцісот",
    700: "семьсот семисот семистам семсот сямісот",
    800: "восемьсот восьмисот восьмистам восемсот васьмісот",
    900: "девятьсот девятисот девятистам дзевяцьсот дзевяцісот",
}
_SCALE_WORDS = {
    10**3: "тысяча тысячи тысяч тысячу тысяче тысячам тысячами тысячей тысячы тыс thousand",
    10**6: "миллион миллиона миллионов миллиону миллионам миллионами миллионом млн "
    "мільён мільёны мільёна мільёнаў мільёнам million millions",
    10**9: "миллиард миллиарда миллиардов миллиарду миллиардам миллиардами миллиардом млрд "
    "мільярд мільярды мільярда мільярдаў billion",
}
VALUES = {word: value for value, words in _WORDS.items() for word in fold_letters(words).split()}
SCALES = {word: value for value, words in _SCALE_WORDS.items() for word in fold_letters(words).split()}
_ONE_AND_A_HALF = frozenset({"полтора", "полторы", "полутора", "паутара"})
_WORD = lazy(r"[^\W\d_]+")
_SEPARATOR = lazy(r"[ .,'=-]")


def figure_value(figure: str) -> Decimal:
    """1 500,50 and 1.500,50 and 1,500.50 and 1500-50 alike. Three last digits are thousands."""
    *groups, last = _SEPARATOR.split(figure)
    if not groups:
        return Decimal(last)
    mark, earlier = figure[-len(last) - 1], figure[: -len(last) - 1]
    leads_thousands = earlier.isdigit() and len(earlier) <= 3 and earlier != "0"
    if len(last) == 3 and (mark in " '" or mark in earlier or leads_thousands):
        return Decimal("".join(groups) + last)
    return Decimal(f"{''.join(groups)}.{last}")


def is_number_word(word: str) -> bool:
    return word in VALUES or word in SCALES or word in _ONE_AND_A_HALF or word == "hundred"


def leading_number(words: str) -> tuple[Decimal, int] | None:
    """The number with which folded words open, and where it ends: «сто двадцать тысяч рублей» is 120000."""
    total, group, end = Decimal(0), Decimal(0), 0
    for match in _WORD.finditer(words):
        word = match[0]
        if word == "and" and end:
            continue
        if not is_number_word(word) or words[end : match.start()].replace("and", "").strip(" ,-"):
            break
        if word in SCALES:
            total, group = total + (group or 1) * SCALES[word], Decimal(0)
        elif word == "hundred":
            if group >= 100:  # A hundred hundreds is two numbers.
                break
            group = (group or Decimal(1)) * 100
        else:
            group += VALUES.get(word, Decimal("1.5"))
        end = match.end()
    return (total + group, end) if end else None


def trailing_number(folded: str, end: int) -> tuple[Decimal, int] | None:
    """The number in words that stops just before `end`, and where it starts."""
    window = max(end - 200, 0)
    start, cursor = end, end
    for word in reversed(folded[window:end].replace("-", " ").split(" ")):
        cursor -= len(word)
        bare = word.lstrip("(")
        # "One million, seven hundred thousand": a comma may follow a scale inside the number.
        if is_number_word(bare) or (start < end and bare.removesuffix(",") in SCALES):
            start = cursor + len(word) - len(bare)
            if bare != word:
                break
        elif word and word != "and":
            break
        cursor -= 1
    number = leading_number(folded[start:end])
    return (number[0], start) if number else None
