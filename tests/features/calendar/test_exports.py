from icalendar import Calendar

from contract_assets.features.calendar.exports import to_ics


def test_an_empty_calendar_has_the_one_component_that_the_standard_requires():
    written = to_ics([], 7)
    assert [part.name for part in Calendar.from_ical(written).walk()] == [
        "VCALENDAR",
        "VTIMEZONE",
        "STANDARD",
    ]
    required = {b"TZID:UTC", b"DTSTART:19700101T000000", b"TZOFFSETFROM:+0000", b"TZOFFSETTO:+0000"}
    assert required <= set(written.split(b"\r\n"))
