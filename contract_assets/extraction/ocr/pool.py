"""Recognises the pages of one document in parallel, on its share of the cores."""

from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from PIL import Image

from contract_assets.extraction.ocr import tesseract
from contract_assets.extraction.ocr.page import Recognised, recognise
from contract_assets.system.pacing import PagesRead, pacer, parallel_work

_ASK_AGAIN_SECONDS = 0.2  # The share grows when another document ends.


def recognise_all(
    pictures: Iterable[tuple[int, Image.Image]], seconds: float, pages: int = 0
) -> dict[int, Recognised]:
    """The recognised pictures by number. `pages` is their count, if they are pages whose progress is shown.

    Only one picture is rendered ahead, to save memory.
    """
    languages = tesseract.languages()
    futures: dict[int, Future[Recognised]] = {}
    running: set[Future[Recognised]] = set()

    def share() -> int:
        return min(pacer.get()(PagesRead(len(futures) - len(running), pages)), most)

    def wait_a_little() -> None:
        for future in wait(running, _ASK_AGAIN_SECONDS, FIRST_COMPLETED).done:
            running.remove(future)
            future.result()  # A failure ends the document now, not after its last page.

    with ThreadPoolExecutor(most := parallel_work()) as pool:
        for number, picture in pictures:
            while len(running) >= share():
                wait_a_little()
            futures[number] = pool.submit(recognise, picture, number, languages, seconds)
            running.add(futures[number])
        while running:
            wait_a_little()
            share()
    return {number: future.result() for number, future in futures.items()}
