import os
import subprocess
import sys

import pytest

from contract_assets.system.scratch import scratch_folder, sweep

KILLED = """
import os
from contract_assets.system.scratch import scratch_folder
with scratch_folder() as folder:
    (folder / "page").write_text("secret")
    os.kill(os.getpid(), 9)
"""


@pytest.fixture(autouse=True)
def _temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def test_a_folder_is_private_and_lasts_while_it_is_used():
    with scratch_folder() as folder:
        (folder / "page").write_text("secret")
        sweep()
        assert (folder / "page").exists()
        assert folder.stat().st_mode & 0o777 == 0o700
    assert not folder.exists()


@pytest.mark.integration
def test_only_the_folder_of_a_killed_process_is_swept(tmp_path):
    (tmp_path / "other").mkdir()
    subprocess.run([sys.executable, "-c", KILLED], env=os.environ | {"TMPDIR": str(tmp_path)})
    assert len(list(tmp_path.glob("*/page"))) == 1
    sweep()
    assert [path.name for path in tmp_path.iterdir()] == ["other"]
