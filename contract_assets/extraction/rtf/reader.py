"""Reads RTF: its text, paragraphs, tables and fields, and the stories that stand apart from its body."""

from contract_assets.extraction.decoding import WESTERN, codec_of
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.content import PAGE_NUMBER, Caveat, Content
from contract_assets.extraction.office.fields import PAGE_FIELDS, field_name
from contract_assets.extraction.office.references import Labels, bookmark_of
from contract_assets.extraction.office.struck import unmarked
from contract_assets.extraction.office.symbols import in_font
from contract_assets.extraction.refusals import damaged
from contract_assets.extraction.rtf import syntax
from contract_assets.extraction.rtf import vocabulary as words
from contract_assets.extraction.rtf.groups import Groups
from contract_assets.extraction.rtf.objects import Inclusions
from contract_assets.extraction.rtf.scope import Field, Scope
from contract_assets.extraction.rtf.source import default_codec, source_of
from contract_assets.extraction.rtf.story import Story
from contract_assets.extraction.rtf.writing import Properties, Writer, is_deleted

_SHAPE_HEAD = 4000  # Characters. A shape's place and settings come first.


def read(data: bytes, limits: Limits) -> Reading:
    return gather(data, limits).reading(rejoins=True)


def gather(data: bytes, limits: Limits, labels: Labels | None = None) -> Content:
    """Collect the text, without reading any picture yet."""
    content = Content(limits, labels)
    _Parser(source_of(data, limits), content).run()
    return gather(data, limits, labels) if (labels := content.references.for_second_reading) else content


class _Parser(Groups):
    """Gives each control word its meaning."""

    def __init__(self, source: str, content: Content) -> None:
        self.writer = Writer(content)
        self.writer.definitions.codec = default_codec(source)
        self._fallback_at = -1
        self._content = self.writer.content
        self._body = Story(self._content, self._content.body)
        super().__init__(source, Scope(dict(words.PROPERTIES), self._body, self._body.pieces))
        self._last_properties = self._scope.properties
        self._inclusions = Inclusions(self.writer)
        self._actions |= {
            **dict.fromkeys(words.CHARACTERS, self._character),
            **dict.fromkeys(words.SKIPPED, self._skip),
            **dict.fromkeys(words.TABLES, self._table),
            **dict.fromkeys(words.INCLUSIONS, self._inclusion),
            **dict.fromkeys(words.ROW_LAYOUT, self._row_layout),
            **dict.fromkeys(words.SETTINGS, self.writer.settings.__setitem__),
            **dict.fromkeys((*words.CODE_PAGES, "ansicpg"), self._code_page),
            **dict.fromkeys((*words.MARGINS, *words.TEXT_BOXES, "footnote", "annotation"), self._open_story),
            **dict.fromkeys(("par", "\\\n", "\\\r", "sect", "cell", "nestcell", "row", "nestrow"), self._end),
            **dict.fromkeys(("plain", "pard", "nosupersub", "sub"), self._reset),
            **dict.fromkeys(("field", "fldinst", "fldrslt"), self._field),
            **dict.fromkeys(words.CHANGES, self._change),
            **dict.fromkeys(("listtext", "pntext", "chftn", "ftnalt", "chpgn"), self._mark),
            **dict.fromkeys(("object", "objicon", "result", "shpinst"), self._drawing),
        }

    def run(self) -> None:
        super().run()
        if self._outer:
            if len(self._outer) > 1 or not self._source.rstrip("\0 \r\n").endswith(("}", "\\par")):
                raise damaged("cut_short")
            self._content.caveats.add(Caveat.UNFINISHED)
        self.writer.end_unmarked_paragraph(self._body, self._last_properties)
        self._body.finish()

    def _table(self, word: str, _number: int) -> None:
        self.writer.definitions.add(word, self._rest_of_group())

    def _code_page(self, word: str, number: int) -> None:
        self.writer.definitions.codec = codec_of(words.CODE_PAGES.get(word, number)) or WESTERN

    def _reset(self, word: str, _number: int) -> None:
        defaults = {"plain": words.CHARACTER_DEFAULTS, "pard": words.PARAGRAPH_DEFAULTS}
        self._scope.properties.update(defaults.get(word, {"super": 0}))

    def _change(self, word: str, number: int) -> None:
        self._scope.properties[word] = number
        if number:
            self._content.caveats.add(Caveat.CHANGES)

    def _text(self, escaped: str, properties: Properties) -> None:
        if properties["uc"] and "\\u" in escaped and syntax.lacks_fallback(escaped):
            self._fallback_at = self._position
        font = self.writer.font(properties)
        text = syntax.decode(escaped, self.writer.definitions.codec_for(font), properties["uc"])
        self._write(in_font(text, font.symbol_name) if font.symbol_name else text, properties)

    def _character(self, word: str, _number: int) -> None:
        is_fallback = self._position - self._fallback_at <= len(word) + 2 and word not in ("tab", "line")
        if not is_fallback or self._fallback_at < 0:
            self._write(words.CHARACTERS[word])

    def _write(self, text: str, properties: Properties | None = None) -> None:
        scope = self._scope
        properties = properties or scope.properties
        if shown := self.writer.shown(text, properties, scope.story):
            scope.pieces.append(unmarked(shown) if scope.pieces is not scope.story.pieces else shown)
            self._last_properties = properties
            scope.note_result()

    def _end(self, word: str, _number: int) -> None:
        story, properties = self._scope.story, self._scope.properties
        depth = max(properties["itap"], 2) if word.startswith("nest") else 1
        if self._scope.in_field_code:
            return
        if word.endswith("cell"):
            self.writer.end_paragraph(story, properties, depth)
            story.end_cell(depth)
        elif word.endswith("row"):
            story.end_row(depth)
        elif word == "sect":
            self.writer.end_unmarked_paragraph(story, properties)
        else:
            self.writer.paragraph_mark(story, properties)

    def _row_layout(self, word: str, number: int) -> None:
        story = self._scope.story
        (story.nested_layout if self._scope.properties["nesttableprops"] else story.layout).note(word, number)

    def _mark(self, word: str, _number: int) -> None:
        scope = self._scope
        if word == "chftn":
            scope.story.has_note_mark = True
        elif word == "ftnalt":
            scope.story.is_endnote = True
        elif word == "chpgn":
            self._write(PAGE_NUMBER if scope.story.in_margin else "")
        elif len(self._outer) > 1:
            scope.pieces = scope.story.stored_label

    def _inclusion(self, word: str, _number: int) -> None:
        self._write(self._inclusions.read(word, self._rest_of_group(), self._scope))

    def _drawing(self, word: str, _number: int) -> None:
        if word == "shpinst":
            self._inclusions.open_shape(
                self._source[self._position : self._position + _SHAPE_HEAD], self._scope
            )
        elif self._inclusions.skips(word):
            self._skip()

    def _field(self, word: str, _number: int) -> None:
        scope = self._scope
        if word == "field":
            scope.field, scope.on_close = Field(start=len(scope.pieces)), self._close_field
        elif scope.field is None:
            if word == "fldinst":
                self._skip()
        elif word == "fldinst":
            scope.pieces = scope.field.code
            scope.properties.update(words.CHARACTER_DEFAULTS, deleted=scope.properties["deleted"])
        elif scope.story.in_margin and field_name("".join(scope.field.code)) in PAGE_FIELDS:
            self._skip()

    def _close_field(self, closed: Scope) -> None:
        if closed.field is None or is_deleted(closed.properties):
            return
        code = "".join(closed.field.code)
        if closed.field.has_result:
            if bookmark := bookmark_of(code):
                pieces, start = self._scope.pieces, closed.field.start
                pieces[start:] = [self._content.reference(bookmark, "".join(pieces[start:]))]
            self._scope.note_result()
        elif closed.story.in_margin and field_name(code) in PAGE_FIELDS:
            self._write(PAGE_NUMBER)
        else:
            self._write(closed.field.choice or self.writer.field_without_result(code, closed.properties))

    def _open_story(self, word: str, _number: int) -> None:
        scope = self._scope
        switch = {"f": "titlepg", "l": "facingp"}.get(word[6:]) if word in words.MARGINS else None
        if len(self._outer) < 2:
            return
        if (
            is_deleted(scope.properties)
            or scope.properties["v"]
            or (switch and switch not in self.writer.settings)
        ):
            self._skip()
            return
        outer = scope.story
        scope.story = Story(self._content, [], in_margin=word in words.MARGINS or outer.in_margin)
        scope.story.is_boxed = word in words.TEXT_BOXES
        scope.story.is_note = outer.is_note or not scope.story.is_boxed
        scope.pieces, scope.field = scope.story.pieces, None
        scope.properties.update(words.PARAGRAPH_DEFAULTS, super=0, caps=0, scaps=0, strike=0, striked=0)
        scope.on_close = lambda closed: self._close_story(word, closed)

    def _close_story(self, word: str, closed: Scope) -> None:
        self.writer.end_unmarked_paragraph(closed.story, closed.properties)
        if word == "footnote":
            self._scope.pieces.append(self.writer.add_note(closed.story))
        elif word == "annotation":
            self._content.comment(
                self._inclusions.author, " ".join(part.text for part in closed.story.finish())
            )
        elif word in words.TEXT_BOXES:
            self._inclusions.add_floating(closed.story.finish(), self._scope, is_pale=closed.story.is_pale)
        else:
            self._content.margins[word[:6]] += closed.story.finish()
