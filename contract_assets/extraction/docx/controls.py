"""Makes content controls show what Word shows: the value that they are bound to, a tick box, or a blank."""

import posixpath
import re
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import cast

from lxml import etree

from contract_assets.extraction.docx.names import PARAGRAPH, RUN, TEXT, VALUE, W, child, switch, value
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.package import Element
from contract_assets.messages.failures import Failure

_PROPERTY_STORES = {
    "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}": "core-properties",
    "{6668398D-A668-4E3E-A5EB-62B293D839F1}": "extended-properties",
}
_PREFIX = re.compile(r"""xmlns:(\w{1,40})=['"]([^'"]{1,500})['"]""")
# Only plain paths such as /ns0:deal[1]/price[1] are followed: a free XPath could take any time.
_STEP = r"@?[\w.:-]{1,100}+(?:\[[^\[\]/()]{1,100}+\])?"
_PLAIN_PATH = re.compile(rf"(?:/{{1,2}}{_STEP})(?:/{_STEP}){{0,30}}+")
_NOT_TEXT = ("{*}picture", "{*}repeatingSection", "{*}group")
_DATE_PART = re.compile(r"'[^']*'|d{1,4}|M{1,4}|y{2,4}|[Hhms]{1,2}")


class Controls:
    def __init__(self, main: Part, content: Content) -> None:
        self._main = main
        self._content = content

    def show(self, root: Element) -> None:
        for control in list(root.iter(W + "sdt")):
            settings, inside = child(control, "sdtPr"), child(control, "sdtContent")
            if (
                settings is None
                or inside is None
                or next(settings.iterchildren(*_NOT_TEXT), None) is not None
            ):
                continue
            if next(inside.iter(W + "sdt", W + "tbl"), None) is not None:
                continue
            texts = list(inside.iter(TEXT))
            cached = "".join(text.text or "" for text in texts)
            if (shown := self._shown(settings, cached)) != cached:
                self._content.omit(cached)
                _write(shown, texts, inside)

    def _shown(self, settings: Element, cached: str) -> str:
        bound = self._bound(settings.find("{*}dataBinding"))
        if (box := settings.find("{*}checkbox")) is not None:
            states = [state for mark in box.iterchildren("{*}checked") for state in mark.values() or ["1"]]
            return "☒" if {*([bound] if bound else states)} & {"1", "true", "on"} else "☐"
        if bound:
            choices = {
                entry.get(W + "value"): entry.get(W + "displayText")
                for entry in settings.iter(W + "listItem")
            }
            date = child(settings, "date")
            return (choices.get(bound) or bound) if date is None else _date(bound, date, cached)
        if switch(settings, "showingPlcHdr"):
            return self._content.blank(cached) if cached.strip() else cached
        return self._content.blank("") if bound == "" and cached.strip() else cached

    def _bound(self, binding: Element | None) -> str | None:
        """The value that a control is bound to, or None if it has none that is plain text."""
        if binding is None or not _PLAIN_PATH.fullmatch(path := binding.get(W + "xpath", "")):
            return None
        prefixes = dict(_PREFIX.findall(binding.get(W + "prefixMappings", "")))
        named = self._stores.get(binding.get(W + "storeItemID", "").upper())
        for store in self._stores.values() if named is None else [named]:
            with suppress(etree.XPathError):
                for node in cast(list[Element | str], store.xpath(f"({path})[1]", namespaces=prefixes)):
                    text = node if isinstance(node, str) else None if len(node) else node.text or ""
                    # A rich-text control keeps a whole document there, of which its cache is a copy.
                    return (
                        None if text is None or text.lstrip().startswith(("<?xml", "<pkg:")) else text.strip()
                    )
        return None

    @cached_property
    def _stores(self) -> dict[str, Element]:
        """The custom XML parts and the document's properties, by their ids."""
        package, stores = self._main.package, {}
        top = Part(package, "")
        for key, kind in _PROPERTY_STORES.items():
            with suppress(Failure):
                if name := top.name_of(kind):
                    stores[key] = package.xml(name)
        for name in package.names():
            if posixpath.dirname(name).lower() == "customxml" and "props" not in name.lower():
                with suppress(Failure):  # Word opens the document without a damaged store.
                    about = Part(package, "/" + name).related_xml("customXmlProps")
                    ids = (
                        ()
                        if about is None
                        else (str(text) for key, text in about.items() if "itemID" in str(key))
                    )
                    stores[next(iter(ids), name).upper()] = package.xml(name)
        return stores


def _write(shown: str, texts: list[Element], inside: Element) -> None:
    if not texts:
        texts = [etree.SubElement(etree.SubElement(next(inside.iter(PARAGRAPH), inside), RUN), TEXT)]
    for text in texts:
        text.text = ""
    texts[0].text = shown


def _date(bound: str, settings: Element, cached: str) -> str:
    """A bound date in the control's own format."""
    from babel import Locale, UnknownLocaleError
    from babel.dates import format_datetime

    try:
        moment = datetime.fromisoformat(bound).replace(tzinfo=None)
        locale = Locale.parse((value(settings, "lid") or "en").partition("-")[0])
    except (ValueError, UnknownLocaleError):
        return bound

    def part(found: re.Match[str]) -> str:
        is_weekday = found[0].startswith("ddd")
        return format_datetime(moment, found[0].replace("d", "E") if is_weekday else found[0], locale=locale)

    stated = child(settings, "dateFormat")
    if stated is None:
        return cached if settings.get(W + "fullDate", "")[:10] == bound[:10] else f"{moment:%d.%m.%Y}"
    return _DATE_PART.sub(part, stated.get(VALUE, "")[:100]) or bound
