"""Parses Outlook's winmail.dat (TNEF). It holds a MSG file's properties, so it is laid out as one."""

import logging
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tnefparse.mapi import IMESSAGE_SIG, decode_mapi
from tnefparse.tnef import TNEF, TNEFObject

from contract_assets.extraction.decoding import codec_of
from contract_assets.extraction.mail import outlook
from contract_assets.extraction.mail.message import MAX_PARTS, Mail
from contract_assets.extraction.mail.outlook import EMBEDDED_HEADER, ITEM_HEADER, PROPERTIES, Property
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_limit, corrupt

_NUMBER, _TIME, _OBJECT, _TEXT, _WIDE_TEXT, _BINARY = 0x0003, 0x0040, 0x000D, 0x001E, 0x001F, 0x0102
# The attributes of the format's first version, as the properties that replaced them.
_OLD_ATTRIBUTES = {
    TNEF.ATTSUBJECT: (Property.SUBJECT, _TEXT),
    TNEF.ATTBODY: (Property.BODY, _TEXT),
    TNEF.ATTATTACHTITLE: (Property.ATTACH_SHORT_NAME, _TEXT),
    TNEF.ATTATTACHDATA: (Property.ATTACH_DATA, _BINARY),
}
_FILE_HEADER, _ATTRIBUTE_FRAME = 6, 11
_MOST_PROPERTIES = 10_000

logging.getLogger("tnefparse").disabled = True  # Its log quotes the mail.


@dataclass
class _Storage:
    """A message or an attachment, with the streams that it would have in a MSG file."""

    streams: dict[str, bytes]
    storages: dict[str, "_Storage"] = field(default_factory=dict)

    def names(self) -> list[str]:
        return [*self.streams, *self.storages]

    def stream(self, name: str) -> bytes | None:
        return self.streams.get(name)

    def storage(self, name: str) -> "_Storage | None":
        return self.storages.get(name)

    def put(self, name: int, kind: int, value: bytes) -> None:
        if kind in (_NUMBER, _TIME):
            self.streams[PROPERTIES] += struct.pack("<HH4x8s", kind, name, value)
        else:
            self.streams[f"__substg1.0_{name:04X}{kind:04X}"] = value


def parse(data: bytes, limits: Limits) -> Mail:
    return outlook.mail_in(_message(data, 0, limits), EMBEDDED_HEADER, limits)


def _message(data: bytes, depth: int, limits: Limits) -> _Storage:
    check_limit("mail_depth", depth, limits.nesting)
    message = current = _Storage({PROPERTIES: bytes(EMBEDDED_HEADER)})
    for attribute in _attributes(data):
        if attribute.name == TNEF.ATTATTACHRENDDATA:  # It opens each attachment.
            current = _Storage({PROPERTIES: bytes(ITEM_HEADER)})
            message.storages[f"__attach_version1.0_#{len(message.storages):08X}"] = current
        elif attribute.name == TNEF.ATTOEMCODEPAGE and codec_of(int.from_bytes(attribute.data[:4], "little")):
            message.put(Property.MESSAGE_CODE_PAGE, _NUMBER, attribute.data[:4])
        elif attribute.name in _OLD_ATTRIBUTES:
            current.put(*_OLD_ATTRIBUTES[attribute.name], attribute.data)
        elif attribute.name in (TNEF.ATTMAPIPROPS, TNEF.ATTATTACHMENT):
            if len(attribute.data) < 4 or int.from_bytes(attribute.data[:4], "little") > _MOST_PROPERTIES:
                raise corrupt("message")
            owner = message if attribute.name == TNEF.ATTMAPIPROPS else current
            for each in decode_mapi(attribute.data, "latin-1"):
                _add_property(owner, each, depth, limits)
    return message


def _attributes(data: bytes) -> Iterator[Any]:
    """The library's own loop takes a cut file for a whole one, and slows down on a large one."""
    start, count = _FILE_HEADER, 0
    while len(rest := data[start : start + _ATTRIBUTE_FRAME]) == _ATTRIBUTE_FRAME:
        check_limit("mail_parts", (count := count + 1) // 10, MAX_PARTS)
        end = start + _ATTRIBUTE_FRAME + int.from_bytes(rest[5:9], "little")
        if end > len(data):
            raise corrupt("message")
        yield TNEFObject(data[start:end])
        start = end
    if not count or data[start:].strip(b"\0\r\n"):
        raise corrupt("message")


def _add_property(owner: _Storage, found: Any, depth: int, limits: Limits) -> None:
    kind, value = found.attr_type, found.raw_data
    if kind in (_NUMBER, _TIME):
        owner.put(found.name, kind, value)
    elif kind in (_TEXT, _WIDE_TEXT):
        owner.put(found.name, kind, found.data.encode("latin-1" if kind == _TEXT else "utf-16-le"))
    elif kind == _BINARY and value:
        owner.put(found.name, kind, value[0].rstrip(b"\0") if found.name == Property.HTML else value[0])
    elif kind == _OBJECT and value and value[0].startswith(IMESSAGE_SIG):
        inner = _message(value[0][len(IMESSAGE_SIG) :], depth + 1, limits)
        owner.storages[f"__substg1.0_{found.name:04X}{kind:04X}"] = inner
