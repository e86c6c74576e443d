"""Has LibreOffice accept and reject all tracked changes in Word files, in one run of the program."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.libreoffice import installed
from contract_assets.extraction.office.package import Package, packed

_REFERENCE = re.compile(rb"(<w:instrText[^<>]*> ?)REF ")
_PROTECTION = re.compile(rb"<w:documentProtection [^<>]*/>")
_MACRO = """
Sub Settle(folder, count)
  Dim hidden(0) As New com.sun.star.beans.PropertyValue
  Dim kind(1) As New com.sun.star.beans.PropertyValue
  hidden(0).Name = "Hidden" : hidden(0).Value = True
  kind(0).Name = "FilterName" : kind(1).Name = "FilterOptions" : kind(1).Value = "UTF8"
  dispatcher = createUnoService("com.sun.star.frame.DispatchHelper")
  On Error GoTo Done
  For n = 0 To CInt(count) - 1
    For Each verb In Array("Accept", "Reject")
      stem = folder & "/" & n & verb
      If FileExists(stem & ".in.docx") Then
        document = StarDesktop.loadComponentFromURL(stem & ".in.docx", "_blank", 0, hidden())
        command = ".uno:" & verb & "AllTrackedChanges"
        dispatcher.executeDispatch(document.CurrentController.Frame, command, "", 0, Array())
        kind(0).Value = "Text (encoded)" : document.storeToURL(stem & ".txt", kind())
        kind(0).Value = "MS Word 2007 XML" : document.storeToURL(stem & ".docx", kind())
        document.close(True)
      End If
    Next
  Next
Done:
  StarDesktop.terminate()
End Sub
"""
_LIBRARY = 'xmlns:library="http://openoffice.org/2000/library"'
_FILES = {
    "script.xlc": f'<library:libraries {_LIBRARY}><library:library library:name="Standard" '
    'library:link="false"/></library:libraries>',
    "Standard/script.xlb": f'<library:library {_LIBRARY} library:name="Standard" library:readonly="false" '
    'library:passwordprotected="false"><library:element library:name="Changes"/></library:library>',
    "Standard/Changes.xba": '<script:module xmlns:script="http://openoffice.org/2000/script" '
    f'script:name="Changes" script:language="StarBasic">{escape(_MACRO)}</script:module>',
}
_INSTALLED = (  # Or LibreOffice would replace the macros with those of a new profile.
    '<oor:items xmlns:oor="http://openoffice.org/2001/registry">'
    '<item oor:path="/org.openoffice.Setup/Office">'
    '<prop oor:name="ooSetupInstCompleted"><value>true</value></prop></item></oor:items>'
)


class Settled(NamedTuple):
    text: str  # LibreOffice's own plain text, with the numbers of its lists and the empty paragraphs.
    docx: bytes


def still(data: bytes) -> bytes:
    """The file open to editing, and with cross-references that LibreOffice does not recalculate."""
    package = Package(data, Limits())
    parts = {name: _PROTECTION.sub(b"", package.read(name)) for name in package.names()}
    return packed({name: _REFERENCE.sub(rb"\1FROZEN ", part) for name, part in parts.items()})


def settled(files: Mapping[tuple[str, str], bytes], seconds: float = 3600) -> dict[tuple[str, str], Settled]:
    """Each file's key is a name, and "Accept" or "Reject"."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (user := folder / "profile/user").joinpath("basic/Standard").mkdir(parents=True)
        (user / "registrymodifications.xcu").write_text(_INSTALLED)
        for name, content in _FILES.items():
            (user / "basic" / name).write_text(content)
        stems = {key: folder / f"{number}{key[1]}" for number, key in enumerate(files)}
        for key, stem in stems.items():
            stem.with_suffix(".in.docx").write_bytes(still(files[key]))
        command = [
            *(installed() or "soffice", f"-env:UserInstallation={user.parent.as_uri()}", "--headless"),
            *("--norestore", f'macro:///Standard.Changes.Settle("{folder.as_uri()}","{len(files)}")'),
        ]
        subprocess.run(command, check=True, timeout=seconds, capture_output=True)
        return {
            key: Settled(
                stem.with_suffix(".txt").read_text("utf-8-sig"), stem.with_suffix(".docx").read_bytes()
            )
            for key, stem in stems.items()
        }
