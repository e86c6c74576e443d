"""Accepts or rejects our tracked changes as the standard describes, and shows them as marked text."""

from lxml import etree

from contract_assets.exports.redline.edits import TextEdit
from contract_assets.exports.redline.writer import write_redline
from contract_assets.extraction.docx.names import W
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from tests.extraction.word_builders import unzipped

US = "Нина Ларина"


def text_of(data):
    return extract(data).text


def lines(data):
    return [p.text for p in text_of(data).paragraphs if not p.is_comment]


def replacing(data, old, new, comment=None):
    start = text_of(data).text.index(old)
    return TextEdit.replace(start, start + len(old), new, comment)


def inserting(data, after, words, **options):
    return TextEdit.insert(text_of(data).text.index(after), words, **options)


def written(data, *edits):
    return write_redline(data, extract(data), edits, US, Limits())


def tree(data, part="document"):
    return etree.fromstring(unzipped(data)[f"word/{part}.xml"])


def ours(root, tag):
    return [each for each in root.iter(W + tag) if each.get(W + "author") == US]


def marked(data, part="document"):
    """The words, with ours inserted in <> and deleted in []."""
    root = tree(data, part)
    forms = dict.fromkeys(ours(root, "ins"), "<{}>") | dict.fromkeys(ours(root, "del"), "[{}]")
    shown = (
        forms.get(text.getparent().getparent(), "{}").format(text.text)
        for text in root.iter(W + "t", W + "delText")
    )
    return "".join(shown).replace("][", "").replace("><", "")


def rejected(data):
    """The body once our changes are rejected."""
    root = tree(data)
    for change in ours(root, "pPrChange"):
        properties = change.getparent()
        properties[:] = [*change[0], *properties.iterchildren(W + "rPr", W + "sectPr")]
    for change in ours(root, "ins"):
        holder = change.getparent()
        if holder.tag == W + "trPr":
            holder.getparent().getparent().remove(holder.getparent())
        elif holder.tag != W + "rPr":
            holder.remove(change)
    for mark in ours(root, "ins"):
        paragraph = mark.getparent().getparent().getparent()
        following = paragraph.getnext()
        following[1:1] = paragraph[1:]
        paragraph.getparent().remove(paragraph)
    for change in ours(root, "del"):
        for each in change.iter(W + "delText", W + "delInstrText"):
            each.tag = W + ("t" if each.tag == W + "delText" else "instrText")
        change.tag = "unwrapped"
    etree.strip_tags(root, "unwrapped")
    return outline(root)


def outline(root):
    """Each paragraph's properties, and each of its characters with its own and any change that it is in."""

    def shape(element):
        within = [] if element is None else element.iterdescendants()
        return [(each.tag, *each.items()) for each in within if each.tag != W + "rPr"]

    return [
        (
            shape(paragraph.find(W + "pPr")),
            [
                (piece, shape(run.find(W + "rPr")), run.getparent().tag, run.getparent().get(W + "author"))
                for run in paragraph.iter(W + "r")
                for content in run
                for piece in (content.text or [content.tag] if content.tag != W + "rPr" else [])
            ],
        )
        for paragraph in root.iter(W + "p")
    ]
