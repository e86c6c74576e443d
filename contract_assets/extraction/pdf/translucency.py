"""Finds the text that is faint because its whole group is. MuPDF reports only a letter's own opacity."""

from typing import Any

import pymupdf
from pymupdf import mupdf


def fade_groups(page: pymupdf.Page, lines: list[dict[str, Any]]) -> None:
    """Multiply the opacity of each span by that of the groups that it is drawn in."""
    if not _may_have_faint_group(page):
        return
    device = _Starts()
    mupdf.fz_run_page(page.this, device, pymupdf.JM_matrix_from_py(page.derotation_matrix), mupdf.FzCookie())
    mupdf.fz_close_device(device)
    for span in (span for line in lines for span in line["spans"]) if device.faint else ():
        x, y = span["origin"]
        if span["alpha"] and (opacity := device.faint.get((round(x), round(y)))) is not None:
            span["alpha"] = max(round(span["alpha"] * opacity), 1)


def _may_have_faint_group(page: pymupdf.Page) -> bool:
    resources = mupdf.pdf_page_resources(mupdf.pdf_page_from_fz_page(page.this))
    if not mupdf.ll_pdf_dict_gets(resources.m_internal, "XObject"):
        return False
    states = mupdf.pdf_dict_gets(resources, "ExtGState")
    opacities = (
        mupdf.pdf_dict_gets(mupdf.pdf_dict_get_val(states, index), "ca")
        for index in range(mupdf.pdf_dict_len(states))
    )
    return any(opacity.m_internal and mupdf.pdf_to_real(opacity) < 0.9 for opacity in opacities)


class _Starts(mupdf.FzDevice2):  # type: ignore[misc]
    """Notes where each letter of a translucent group starts."""

    def __init__(self) -> None:
        super().__init__()
        self.use_virtual_begin_group()
        self.use_virtual_end_group()
        self.use_virtual_fill_text()
        self._opacities = [1.0]
        self.faint: dict[tuple[int, int], float] = {}

    def begin_group(self, *arguments: Any) -> None:
        self._opacities.append(self._opacities[-1] * arguments[-1])

    def end_group(self, _context: Any) -> None:
        self._opacities.pop()

    def fill_text(self, _context: Any, text: Any, matrix: Any, *_paint: Any) -> None:
        span = text.head if self._opacities[-1] < 0.9 else None
        while span:
            letters = mupdf.FzTextSpan(span)
            for letter in map(letters.items, range(span.len)):
                x = matrix.a * letter.x + matrix.c * letter.y + matrix.e
                y = matrix.b * letter.x + matrix.d * letter.y + matrix.f
                self.faint[round(x), round(y)] = self._opacities[-1]
            span = span.next
