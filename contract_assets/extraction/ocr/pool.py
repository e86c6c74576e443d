"""Recognises the pages of one document in parallel."""

from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from PIL import Image

from contract_assets.extraction.ocr import tesseract
from contract_assets.extraction.ocr.page import Recognised, recognise
from contract_assets.system.cores import usable_cores

_MOST_WORKERS = 4  # Each takes up to 300 MB.


def recognise_all(pictures: Iterable[tuple[int, Image.Image]], seconds: float) -> dict[int, Recognised]:
    """The recognised pages by number. Each picture is rendered only when a thread is free, to save memory."""
    languages = tesseract.languages()
    workers = min(usable_cores(), _MOST_WORKERS)
    futures: dict[int, Future[Recognised]] = {}
    running: set[Future[Recognised]] = set()
    with ThreadPoolExecutor(workers) as pool:
        for number, picture in pictures:
            if len(running) >= workers:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                for future in done:
                    future.result()  # A failure ends the document now, not after its last page.
            futures[number] = pool.submit(recognise, picture, number, languages, seconds)
            running.add(futures[number])
    return {number: future.result() for number, future in futures.items()}
