"""Runs LibreOffice on one file, with a profile of its own in which macros and links are off."""

import os
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

from contract_assets.extraction.refusals import too_large
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.system.scratch import scratch_folder

_PROGRAMS = ("soffice", "libreoffice", "/Applications/LibreOffice.app/Contents/MacOS/soffice")
_PASSED_ON = ("PATH", "LANG", "LC_ALL", "SYSTEMROOT")  # Keys and proxies stay out of its environment.
_SETTINGS = (
    ("Office.Common/Security/Scripting", "DisableMacrosExecution", "true"),
    ("Office.Common/Security/Scripting", "MacroSecurityLevel", "3"),
    ("Office.Common/Security/Scripting", "DisableActiveContent", "true"),
    ("Office.Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"),
    ("Office.Common/Misc", "CrashReport", "false"),
    ("Office.Writer/Content/Update", "Link", "0"),  # Never.
    ("Office.Writer/Content/Update", "Field", "false"),
    ("Office.Jobs/Jobs/org.openoffice.Office.Jobs:Job['UpdateCheck']/Arguments", "AutoCheckEnabled", "false"),
)
# Whatever those settings say, the DOC import asks the server of a linked picture whether it is there.
# So the table by which LibreOffice opens addresses is replaced with one that knows no network scheme.
_PROVIDERS = "/org.openoffice.ucb.Configuration/ContentProviders/Local/SecondaryKeys"
_LOCAL_SCHEMES = {
    "file": "File",
    "vnd.sun.star.expand": "Expand",
    "vnd.sun.star.extension": "Extension",
    "vnd.sun.star.hier": "Hierarchy",
    "vnd.sun.star.pkg": "Package",
    "vnd.sun.star.tdoc": "TransientDocuments",
    "vnd.sun.star.zip": "Package",
}


def installed() -> str | None:
    """The path of LibreOffice's program, if there is one."""
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


def convert(data: bytes, import_filter: str, extension: str, seconds: float) -> bytes | None:
    """The file in the format with this extension, or None if LibreOffice cannot open it."""
    program = installed()
    if program is None:
        raise Failure.environment("libreoffice_missing", Message("extraction.libreoffice_missing"))
    with scratch_folder() as folder:
        _write_profile(folder / "profile")
        (folder / "document").write_bytes(data)
        command = [
            *(program, f"-env:UserInstallation={(folder / 'profile').as_uri()}"),
            *("--headless", "--norestore", "--nolockcheck", f"--infilter={import_filter}"),
            *("--convert-to", extension, "--outdir", str(folder), str(folder / "document")),
        ]
        status = _run(command, folder, seconds)
        converted = folder / f"document.{extension}"
        if status == 0 and converted.exists():
            return converted.read_bytes()
        if status in (-signal.SIGTERM, -signal.SIGKILL, 128 + signal.SIGTERM, 128 + signal.SIGKILL):
            raise Failure.transient("killed", Message("extraction.libreoffice_killed"))
        if not _has_writer(Path(program)) or not (folder / "profile/user/config").exists():
            raise _does_not_start()
        return None


def _does_not_start() -> Failure:
    return Failure.environment("libreoffice_missing", Message("extraction.libreoffice_broken"))


def _has_writer(program: Path) -> bool:
    """Whether Writer is installed. Distributions package it separately, and without it nothing converts."""
    folder = program.resolve().parent
    return not (folder / "soffice.bin").exists() or any(folder.glob("*msword*"))


def _write_profile(profile: Path) -> None:
    items = [
        f'<item oor:path="/org.openoffice.{path}">{_property(name, value)}</item>'
        for path, name, value in _SETTINGS
    ]
    providers = "".join(
        f'<node oor:name="{scheme}" oor:op="replace">{_property("URLTemplate", scheme)}'
        f"{_property('ServiceName', f'com.sun.star.ucb.{service}ContentProvider')}"
        f"{_property('Arguments', '')}</node>"
        for scheme, service in _LOCAL_SCHEMES.items()
    )
    items.append(
        f'<item oor:path="{_PROVIDERS}"><node oor:name="Office" oor:op="replace">'
        f'<node oor:name="ProviderData">{providers}</node></node></item>'
    )
    (profile / "user").mkdir(parents=True)
    (profile / "user/registrymodifications.xcu").write_text(
        f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{"".join(items)}</oor:items>'
    )


def _property(name: str, value: str) -> str:
    return f'<prop oor:name="{name}"><value>{value}</value></prop>'


def _run(command: list[str], folder: Path, seconds: float) -> int:
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    try:
        # It stays in our process group, so that killing a worker kills its LibreOffice too.
        process = subprocess.Popen(
            command,
            env=environment | {"HOME": str(folder), "TMPDIR": str(folder)},
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    except OSError:
        raise _does_not_start() from None
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        raise too_large("conversion", seconds=seconds) from None
    finally:
        if process.returncode is None:  # The command is only a launcher: its children must end too.
            _kill_tree(psutil.Process(process.pid))
            process.wait()


def _kill_tree(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.suspend()  # So that it starts no child meanwhile.
        for child in process.children():
            _kill_tree(child)
        process.kill()
