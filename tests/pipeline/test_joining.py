import pymupdf
import pytest
from PIL import Image

from contract_assets.features.deletion.acts.erasure import erase
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Source
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.joining import join_files, natural_order
from contract_assets.store.port import read_verified
from tests.extraction.samples import zipped
from tests.extraction.test_phone_pictures import saved
from tests.pipeline.test_companions import listed
from tests.web.test_api import client_of

# Each page's width tells its number.
PAGES = {
    "p10.webp": saved(Image.new("RGB", (300, 400)), "webp"),
    "p2.heic": saved(Image.new("RGB", (400, 200)), "heic", orientation=6),
    "p1.jpg": saved(Image.new("RGB", (100, 400)), "jpeg"),
}


def join(home, files):
    return join_files(home.services, files.items(), Arrival(source=Source.CLI))[0]


def test_names_are_ordered_as_a_person_counts():
    names = ["scan.jpg", "Scan (2).jpg", "scan (10).jpg", "стр 9.png", "Стр 11.jpg"]
    assert sorted(set(names), key=natural_order) == names


def test_pages_become_one_document_and_are_kept(home):
    record = home.record(join(home, PAGES).document_id)
    with pymupdf.open(stream=read_verified(home.services.store, record.sha256)) as pdf:
        assert [round(4 * page.rect.width / page.rect.height) for page in pdf] == [1, 2, 3]
    assert [each.filename for each in record.companions] == ["p1.jpg", "p2.heic", "p10.webp"]
    for each in record.companions:
        home.run(each.id)
        page = home.record(each.id)
        assert (page.status, read_verified(home.services.store, page.sha256)) == (
            "done",
            PAGES[each.filename],
        )
    assert listed(home) == {"p1 - p10.pdf"}


def test_joining_again_by_any_route_makes_no_second_document(home):
    ids, client = [home.add(data, name) for name, data in PAGES.items()], client_of(home)
    assert client.post("/app/inbox/join", data={"page": ids}).status_code == 204
    files = [("file", file) for file in PAGES.items()]
    assert "Duplicate" in client.post("/app/inbox/pages", files=files).text
    assert client.post("/documents/joined", files=files).status_code == 200
    assert join(home, {"all.zip": zipped(PAGES)}).duplicate
    assert (len(home.ids()), listed(home)) == (4, {"p1 - p10.pdf"})


def test_a_page_is_deleted_with_the_last_document_that_has_it(home):
    whole, part = join(home, PAGES), join(home, {name: PAGES[name] for name in ("p1.jpg", "p2.heic")})
    erase(home.services, home.instance, [part.document_id], force=False)
    assert len(home.ids()) == 4
    erase(home.services, home.instance, [whole.document_id], force=False)
    assert (home.ids(), list(home.services.store.hashes())) == ([], [])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (PAGES | {"note.txt": b"words"}, "note.txt. This is not a picture"),
        (PAGES | {"cut.jpg": PAGES["p1.jpg"][:300]}, "cut.jpg. The image is damaged"),
        ({"a.jpg": PAGES["p1.jpg"], "b.jpg": PAGES["p1.jpg"]}, "two different pictures"),
    ],
    ids=["text", "cut", "one"],
)
def test_a_set_that_cannot_be_joined_is_refused_whole(home, files, words):
    with pytest.raises(Failure, match=words):
        join(home, files)
    assert home.ids() == []
