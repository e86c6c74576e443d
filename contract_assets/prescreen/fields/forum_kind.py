"""Whether the forum is an arbitral tribunal, a commercial court or another court."""

from collections.abc import Iterator

from contract_assets.language.scan import Stems, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields.has_arbitration import FLAG as ARBITRATION
from contract_assets.prescreen.ranking import Candidate, Ranker
from contract_assets.prescreen.value_kinds import Label, ValueKind
from contract_assets.prescreen.values import ForumKind

_FORUM_STEMS = Stems(ru="суд,мкас,арбитраж", en="arbitration,courts of,courts located,courts in,court of")
_SEAT = (
    r"(?: (?:по месту \w+ \w+|г(?:\.|орода) ?[\w-]+(?: и \w+ области)?|республики \w+"
    r"|[\w-]+ (?:области|края|округа|вобласці)|москвы|минска))?"
)
_CHAMBER = r"(?: при (?:[\w-]+ ){0,2}?(?:палате|белтпп|тпп|рспп|союзе)(?: рф| российской федерации)?)?"
_FORUMS = {
    ForumKind.ARBITRAL_TRIBUNAL: Wording(
        ru=r"(?:международн\w+ (?:коммерческ\w+ )?арбитраж\w*(?: суд\w*)?|мкас|третейск\w+ суд\w*"
        r"|арбитражн\w+ (?:центр|институт|регламент)\w*"
        rf"|арбитраж(?:а|е|ем|у)?\b|арбитражн\w+ суд\w*(?= при )){_CHAMBER}",
        be=r"трацейск\w+ суд\w*|міжнародн\w+ арбітражн\w+ суд\w*",
        en=r"american arbitration association|international chamber of commerce"
        r"|london court of international arbitration"
        r"|(?:[a-z]+ ){1,2}international (?:economic and trade )?arbitration (?:cent(?:re|er)|commission)"
        r"|\bjams\b|arbitration(?! court of)",
    ),
    ForumKind.COMMERCIAL_COURT: Wording(
        ru=rf"(?:арбитражн|экономическ|хозяйственн)\w+ суд\w*{_SEAT}",
        be=rf"эканамічн\w+ суд\w*{_SEAT}",
        en=r"(?:arbitrazh|economic) court",
    ),
    ForumKind.COURT: Wording(
        ru=rf"(?:\w+ск(?:ий|ом|им) )?(?:районн|городск)\w+ суд\w*{_SEAT}"
        rf"|(?<!третейский )(?<!третейском )\bсуд(?:е|ом|у|ах|зе)?\b(?: общей юрисдикции)?{_SEAT}"
        r"|судебном порядке",
        en=r"(?:(?:state|federal|and|or) ){0,3}courts? (?:of|located in|in"
        r"|sitting in) (?:the )?(?:(?:state|county|city|commonwealth) of )?(?:new |san |los )?\w+",
    ),
}
_ABOUT_DISPUTES = Wording(
    ru="спор|разноглас|подсудн|согласия", be="спрэчк", en="dispute|controvers|jurisdiction|venue"
)


def propose(scan: ContractScan) -> Iterator[Candidate[ForumKind]]:
    """The first forum of each kind in the sentences on disputes. The evidence is the forum's name."""
    sentences = [s for s in scan.sentences_with(_FORUM_STEMS) if scan.search(_ABOUT_DISPUTES, *s)]
    for kind, wording in _FORUMS.items():
        for sentence in sentences:
            names = list(scan.every(wording, *sentence))
            if names and (kind is not ForumKind.ARBITRAL_TRIBUNAL or ARBITRATION.holds(scan, sentence)):
                yield Candidate(kind, (place_of(max(names, key=lambda name: len(name[0]))),), {kind.value: 1})
                break


RANKER = Ranker("forum_kind", propose)
FIELD = Field(
    name="forum_kind",
    kind=ValueKind(ForumKind),
    label=Label("Kind of forum", "Вид суда"),
    read=RANKER.choose,
    compared=False,
)
