"""Puts what RTF embeds in its place: in the line, after the paragraph, or among the notes."""

from functools import partial

from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.office.shapes import in_flow
from contract_assets.extraction.rtf import inclusions
from contract_assets.extraction.rtf.scope import Scope
from contract_assets.extraction.rtf.syntax import read_group
from contract_assets.extraction.rtf.writing import Writer, is_deleted
from contract_assets.language.text import Block

_POINTS_OF_A_WORD = 100  # A free form with more may be letters.


class Inclusions:
    def __init__(self, writer: Writer) -> None:
        self.author = ""  # Of the comment that comes next.
        self._writer = writer
        self._content = writer.content
        self._is_icon = self._has_read_object = False

    def read(self, word: str, source: str, scope: Scope) -> str:
        """Take in the group that this word opens, and return the text that it adds to the line."""
        codec = self._writer.definitions.codec_for(self._writer.font(scope.properties))
        is_shown = not (is_deleted(scope.properties) or scope.properties["v"])
        text = ""
        if word == "formfield" and scope.field:
            scope.field.choice = inclusions.form_choice(source, codec)
        elif word == "bkmkstart":
            scope.story.bookmarks.append(source.strip())
        elif word == "atnauthor":
            self.author = read_group(source, word).decoded(codec)
        elif word == "moMath":
            from contract_assets.extraction.rtf.equations import formula  # It is seldom needed.

            text = formula(source, codec)
        elif word == "objdata":
            blocks = (
                self._content.embedded(partial(inclusions.object_bytes, source), is_icon=self._is_icon)
                if is_shown
                else []
            )
            self._has_read_object = blocks is not None
            scope.story.floating += blocks or []
        elif word == "sp" and "pVerticies" in source[:100]:
            if source.count("(") > _POINTS_OF_A_WORD:
                self._content.caveats.add(Caveat.OBJECTS)
        elif word != "pict" and "\\pict" not in source[:100]:
            text = inclusions.word_art(source, codec)
        elif is_shown:
            text = inclusions.picture(
                source if word == "pict" else source.rstrip("} \r\n"), self._content, scope.shape
            )
        if text and scope.shape and scope.shape.size.area and not scope.story.is_boxed:
            self.add_floating(self._content.paragraph(text), scope)
            return ""
        return text

    def skips(self, word: str) -> bool:
        """Follow an object's words, and tell whether this one opens the picture of one that was read."""
        if word == "result" and not self._has_read_object:
            self._content.caveats.add(Caveat.OBJECTS)
        elif word != "result":
            self._is_icon, self._has_read_object = word == "objicon", False
        return self._has_read_object

    def open_shape(self, head: str, scope: Scope) -> None:
        scope.shape, is_behind = inclusions.shape(head, inclusions.column_of(self._writer.settings))
        scope.story.shapes.append(scope.shape)
        self._writer.has_backdrop |= is_behind and not scope.shape.is_aside

    def add_floating(self, blocks: list[Block], scope: Scope, *, is_pale: bool = False) -> None:
        shape = scope.shape._replace(is_faint=True) if scope.shape and is_pale else scope.shape
        scope.story.floating += in_flow(shape, blocks, self._content, in_header=scope.story.in_margin)
