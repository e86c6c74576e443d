"""Pictures of a part of a PDF page, with its text or without."""

import pymupdf
from pymupdf import mupdf

from contract_assets.extraction.pdf.content import Area, Content

_MOST_PIXELS = 16_000_000


class View:
    """An area of the sheet as pixels: `zoom` of them to a point, or fewer if the area is huge."""

    def __init__(
        self,
        content: Content,
        area: Area,
        zoom: float,
        *,
        text: bool,
        colour: bool = False,
        hollow: bool = False,
    ) -> None:
        page = content.page
        place = pymupdf.Rect(area) & (0, 0, content.width, content.height)
        self.zoom: float = min(zoom, (_MOST_PIXELS / max(place.get_area(), 1)) ** 0.5)
        scale = pymupdf.Matrix(self.zoom, self.zoom)
        self.left, self.top, right, bottom = (place * scale).irect
        self.width: int = max(right - self.left, 1)
        self.height: int = max(bottom - self.top, 1)
        bounds = mupdf.FzIrect(self.left, self.top, self.left + self.width, self.top + self.height)
        space = mupdf.fz_device_rgb() if colour else mupdf.fz_device_gray()
        pixmap = mupdf.fz_new_pixmap_with_bbox(space, bounds, mupdf.FzSeparations(), 0)
        mupdf.fz_clear_pixmap_with_value(pixmap, 255)
        device = mupdf.fz_new_draw_device(mupdf.FzMatrix(), pixmap)
        if not text:  # MuPDF skips whatever a device has no callback for.
            device.m_internal.fill_text = None
            if not hollow:  # Letters that are drawn as their contours.
                device.m_internal.stroke_text = None
        matrix = scale if content.turn is None else page.derotation_matrix * content.turn * scale
        try:
            mupdf.fz_run_page(page.this, device, pymupdf.JM_matrix_from_py(matrix), mupdf.FzCookie())
        finally:
            mupdf.fz_close_device(device)
        self.samples = bytes(pixmap.fz_pixmap_samples_memoryview())

    def cut(self, area: Area) -> bytes:
        """The pixels of a grey view that lie wholly inside an area of the sheet, row after row."""
        left, top, right, bottom = (int(edge * self.zoom) for edge in area)
        left, right = max(left + 1 - self.left, 0), max(min(right - self.left, self.width), 0)
        rows = range(max(top + 1 - self.top, 0), min(bottom - self.top, self.height))
        return b"".join(self.samples[y * self.width + left : y * self.width + right] for y in rows)
