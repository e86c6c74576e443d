"""A grid as DOCX: under each contract's name, a table with a row for each column."""

from collections.abc import Iterable
from xml.sax.saxutils import escape

from contract_assets.exports.word_files import blank_a4, saved
from contract_assets.features.grid.rules.models import Cell, Column, Grid, State
from contract_assets.language.text import one_line
from contract_assets.messages import Message, in_language

_WIDTHS = {"column": 1750, "answer": 2300, "quote": 5000, "clause": 1150}  # In twentieths of a point.
_BOLD, _GREY, _AMBER = "<w:b/>", '<w:color w:val="586174"/>', '<w:b/><w:color w:val="804D00"/>'
_STYLE_OF = {State.FOUND: _BOLD, State.NOT_FOUND: _GREY, State.NOT_READ: _AMBER}
_SHADED = '<w:shd w:val="clear" w:color="auto" w:fill="EAECF1"/>'
_TABLE = (
    f'<w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="{sum(_WIDTHS.values())}" w:type="dxa"/>'
    '<w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>'
    + "".join(f'<w:gridCol w:w="{width}"/>' for width in _WIDTHS.values())
    + "</w:tblGrid>"
)


def grid_docx(grid: Grid, language: str) -> bytes:
    """The tables are written as XML, because python-docx takes seconds for each thousand rows."""
    from docx.oxml.ns import nsdecls
    from docx.oxml.parser import parse_xml
    from docx.shared import Cm, Pt

    title = in_language(Message("grid.title", day=Message.day(grid.on)), language)
    document = blank_a4(title, "Arial", 9)
    document.sections[0].left_margin = document.sections[0].right_margin = Cm(1.5)
    document.styles["Normal"].paragraph_format.space_after = Pt(2)
    document.add_heading(title, 1)
    for note in (Message("grid.legend"), *grid.notes):
        document.add_paragraph(in_language(note, language))
    heads = (
        _line(in_language(Message(f"grid.head_{name}"), language), _BOLD, "<w:keepNext/>") for name in _WIDTHS
    )
    head, end = _row(heads, "<w:tblHeader/>", _SHADED), document.element.body.sectPr
    for row in grid.rows:
        rows = "".join(_rows(*pair, language) for pair in zip(grid.columns, row.cells, strict=True))
        name = _line(row.filename, "", '<w:pStyle w:val="Heading2"/>')
        for part in list(
            parse_xml(f"<w:body {nsdecls('w')}>{name}<w:tbl>{_TABLE}{head}{rows}</w:tbl></w:body>")
        ):
            end.addprevious(part)
    return saved(document)


def _rows(column: Column, cell: Cell, language: str) -> str:
    """A further quote has a row of its own, so that its clause number stands beside it."""
    answer = _line(in_language(cell.answer, language), _STYLE_OF[cell.state])
    answer += "".join(_line(in_language(remark, language), _GREY) for remark in cell.remarks)
    lead = [_line(in_language(column.title, language)), answer]
    first, *others = [(quote.span.quote, quote.clause_number or "") for quote in cell.quotes] or [("", "")]
    merges = ['<w:vMerge w:val="restart"/>'] * 2 if others else []
    further = (_row(map(_line, ("", "", *words)), merges=["<w:vMerge/>"] * 2) for words in others)
    return _row([*lead, *map(_line, first)], merges=merges) + "".join(further)


def _row(contents: Iterable[str], mark: str = "", shade: str = "", merges: Iterable[str] = ()) -> str:
    merged = iter(merges)
    cells = (
        f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{next(merged, "")}{shade}</w:tcPr>{content}</w:tc>'
        for content, width in zip(contents, _WIDTHS.values(), strict=True)
    )
    return f"<w:tr><w:trPr>{mark}</w:trPr>{''.join(cells)}</w:tr>"


def _line(text: str, style: str = "", layout: str = "") -> str:
    run = f"<w:r><w:rPr>{style}</w:rPr><w:t>{escape(one_line(text))}</w:t></w:r>"
    return f"<w:p><w:pPr>{layout}</w:pPr>{run}</w:p>"
