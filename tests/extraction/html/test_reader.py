import socket

import pytest

from contract_assets.extraction.extract import extract
from tests.extraction.samples import refusal, texts


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<p>a<b>b</b>&nbsp;&laquo;c&raquo;\n d<p>e", ["ab «c» d", "e"]),
        ("<div>1.1. One.<br>1.2. Two goes<br>on.</div>", ["1.1. One.", "1.2. Two goes on."]),
        ("<p>317<sup><b>1</b></sup> 500<span style='vertical-align:super'>2</span>", ["317¹ 500²"]),
        ("<h1>Lease<br>Agreement</h1>", ["Lease Agreement"]),
        ("<html><body>a</body></html><p>b", ["a", "b"]),
        ("<html><head><title>t</title><o:x>a<p>b", ["a", "b"]),
        pytest.param("<font>" * 900 + "deep", ["deep"], id="unclosed tags"),
        ("<pre>1. One.\n2. Two.</pre>", ["1. One.", "2. Two."]),
        ("<p style='white-space:pre-wrap'>One.\nTwo.", ["One.", "Two."]),
        ("<p>Fee: <input value='500'><input type=hidden value=x>", ["Fee: 500"]),
        ("<DOCUMENT><TYPE>EX-10\n<TEXT><HTML><p>Lease", ["EX-10", "Lease"]),
    ],
)
def test_paragraphs(markup, expected):
    assert texts(markup) == expected


@pytest.mark.parametrize(
    ("markup", "warning"),
    [
        ("<script>no</script><style>p{color:red}</style><!-- no --><template>no</template>", None),
        ("<a class=msocomanchor>[no]</a>", None),
        ("<!--[if gte mso 9]><xml><w:View>no</w:View></xml><![endif]-->", None),
        ("<div hidden><p>no</div>", "hidden"),
        ("<span style='DISPLAY: None !important'>no</span>", "hidden"),
        ("<span style='visibility:hidden'><b>no</b></span><span style='font-size:0px'>no</span>", "hidden"),
        (
            "<style>div > .x, #y {display:none}</style><div><i class='z x'>no</i></div><i id=y>no</i>",
            "hidden",
        ),
        ("<img src=logo.png width=200 height=80><img src=cid:a width=800 height=1100>", None),
        ("<img src=scan.png width=800 height=1100>", "large pictures"),
        ("<del>no</del><span class=msoDel>no</span>", "unaccepted tracked changes"),
    ],
)
def test_what_a_reader_does_not_see_is_left_out(markup, warning):
    extraction = extract(f"<html>{markup}<p><ins>yes</ins>".encode())
    assert extraction.text.text == "yes"
    assert [warning in text for text in extraction.facts.warnings] == ([True] if warning else [])


@pytest.mark.parametrize(
    "markup",
    [
        "<style>@media print {p {display:none}}</style><p>yes",
        "<style>p {display:none} p.on {display:block}</style><p class=on>yes",
        "<style>div > b {display:none} p:empty {display:none}</style><div><p><b>yes",
        "<div style='font-size:0'><p style='font-size:12px'>yes",
        "<body style='display:none'><p>yes",
    ],
)
def test_what_only_seems_hidden_is_read(markup):
    assert texts(markup) == ["yes"]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<ol start=4><li>a<li value=9><p>b<p>c<li>d</ol>", ["4. a", "9. b", "c", "10. d"]),
        ("<ol type=I><li>a<ol type=a><li>b<li>c</ol><li>d</ol>", ["I. a", "a. b", "b. c", "II. d"]),
        ("<ol><li>a</li><ol><li>b<li>c</ol><li>d</ol>", ["1. a", "1. b", "2. c", "2. d"]),
        ("<ol><li>a<li hidden>b<li>c</ol><ol><li>d</ol>", ["1. a", "2. c", "1. d"]),
        ("<ol reversed start=3><li>a<li>b</ol>", ["3. a", "2. b"]),
        ("<ul><li>a</ul><ol style='list-style:none'><li>1) b</ol>", ["• a", "1) b"]),
        ("<style>ol ol {list-style-type:lower-roman}</style><ol><li>a<ol start=4><li>b", ["1. a", "iv. b"]),
        (
            "<style>ol {counter-reset:n; list-style:none} li:before {counter-increment:n;"
            "content:counters(n, '.') '. '}</style><ol><li>a<ol><li>b<li>c</ol><li>d<ol><li>e</ol></ol>",
            ["1. a", "1.1. b", "1.2. c", "2. d", "2.1. e"],
        ),
        (
            "<style>body {counter-reset:a} h2 {counter-increment:a}"
            "h2::before {content:'Article\\a0 ' counter(a, upper-roman)}</style>"
            "<body><h2>Fees</h2><h2>Law</h2>",
            ["Article I Fees", "Article II Law"],
        ),
        (
            "<p style='mso-list:l0 level2 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>4.2.<span>"
            "&nbsp;</span></span><![endif]>a<p><span style='mso-list:Ignore'>§<span>&nbsp;</span></span>b",
            ["4.2. a", "• b"],
        ),
    ],
)
def test_list_numbers(markup, expected):
    assert texts(markup) == expected


@pytest.mark.parametrize(
    ("rows", "expected", "has_tables"),
    [
        ("<tr><th>a<th>b<tr><td><p>c<p>d<td>e<tr><td colspan=2>f", ["a | b", "c d | e", "f"], True),
        ("<caption>t</caption><tr><td>a<td><table><tr><td>b<td>c</table>", ["t", "a", "b | c"], True),
        ("<tr><td>&nbsp;<td><p>One.<p>Two.", ["One.", "Two."], False),
        ("<tr><td><table><tr><td>a<td>b</table><p>c", ["a | b", "c"], True),
        ("<tr><td>4.1<td>The fee is due.", ["4.1 The fee is due."], False),
    ],
)
def test_tables_by_row_unless_they_only_lay_out_text(rows, expected, has_tables):
    extraction = extract(f"<table>{rows}</table>".encode())
    assert extraction.text.text.split("\n") == expected
    assert extraction.facts.has_tables is has_tables


@pytest.mark.parametrize(
    ("meta", "encoding"),
    [
        ("<meta http-equiv=Content-Type content='text/html; charset=koi8-r'>", "koi8-r"),
        ("<meta charset=windows-1251>", "utf-8"),
        ("<meta charset=utf-8>", "cp1251"),
        ("<meta charset=unicode>", "utf-16"),
        ("<?xml version='1.0' encoding='windows-1251'?>", "cp1251"),
        ("", "cp866"),
    ],
)
def test_declared_or_actual_encoding(meta, encoding):
    assert texts(f"{meta}<p>Договор поставки".encode(encoding)) == ["Договор поставки"]


def test_nothing_is_fetched(tmp_path):
    (tmp_path / "other.txt").write_text("other")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        page = (
            f'<!DOCTYPE html SYSTEM "{url}" [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
            f"<link rel=stylesheet href={url}><img src={url}><iframe src={url}></iframe><p>Lease &x;"
        )
        assert texts(page)[-1] == "Lease &x;"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_endless_nesting_is_refused():
    assert refusal(extract, b"<div>" * 50_000).code == "too_large"


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param(
            "<style>i div div div div div p {display:none}</style>" + "<div>" * 500 + "<p>a", id="nested"
        ),
        pytest.param("<style>" + "p {display:block}" * 400_000 + "</style><p>a", id="long"),
        pytest.param("<style>p {display:" + "(" * 50_000 + "}</style><p>a", id="brackets"),
    ],
)
def test_styles_that_take_too_much_work_are_refused(markup):
    assert refusal(extract, markup.encode()).code == "too_large"


@pytest.mark.parametrize(
    "css",
    [
        r".\78 {display:none}",
        "a {content:'}'} .x {display:/* c */none}",
        "a:hover, 5, .x {display:none}",
        ".x {display:none !important} i.x {display:inline}",
        "@media screen, print {.x {display:none}}",
        "<!-- @list l0 {mso-list-id:1} .x {display:none} -->",
    ],
)
def test_css_syntax(css):
    assert texts(f"<style>{css}</style><p>yes<i class=x>no</i>") == ["yes"]


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("The fee is <span style='background:black'>700</span> dollars.", ["The fee is dollars."]),
        (
            "The fee is <span style='background:black'><b style='color:white'>700</b></span>.",
            ["The fee is 700."],
        ),
        (
            "The fee is <span style='position:relative'><b>700</b>"
            "<span style='position:absolute;inset:0;background:white'>900</span></span>.",
            ["The fee is 900."],
        ),
        ("<span style='float:left;margin-left:-3em;color:#888'>5</span>It is due.", ["It is due.", "5"]),
        ("<span style='margin-left:-30px;color:grey'>5</span>It is due.", ["It is due.", "5"]),
        ("<span style='margin-left:-30px;color:grey'>5.1</span>It is due.", ["5.1 It is due."]),
        ("<span style='margin-left:-30px'>5 </span>It is due.", ["5 It is due."]),
    ],
)
def test_blacked_out_and_patched_words_and_line_numbers_stay_out_of_the_sentence(markup, shown):
    assert texts(f"<p>{markup}") == shown
