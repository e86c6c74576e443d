// The review page's text pane: highlighting spans, reading the selection, and going to landmarks.
// A span is [start, end] in code points of the record's text; JavaScript's own strings count UTF-16 units.
"use strict";

const documentText = (() => {
  const pane = document.getElementById("text");
  const paragraphs = [...pane.querySelectorAll("p[data-start]")];
  const starts = paragraphs.map((paragraph) => Number(paragraph.dataset.start));
  const { bringIntoView } = pagePicture;
  const length = (text) => [...text].length;
  let marked = [];
  let landmark = null;

  // Struck words stand in a paragraph as <del>, and have no offsets in the record's text.
  function ownText(node) {
    return node.nodeName === "DEL" ? "" : node.data ?? [...node.childNodes].map(ownText).join("");
  }

  function indexAt(offset) {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  function parse(written) {
    return [...(written ?? "").matchAll(/(\d+)-(\d+)/g)].map((found) => [Number(found[1]), Number(found[2])]);
  }

  function markWithin(index, spans) {
    const paragraph = paragraphs[index];
    for (const old of paragraph.querySelectorAll("mark")) old.replaceWith(...old.childNodes);
    paragraph.normalize();
    let offset = starts[index];
    for (const node of [...paragraph.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE)) {
      const letters = [...node.data];
      const parts = [];
      let done = 0;
      for (const [start, end] of spans) {
        const [from, to] = [Math.max(start - offset, done), Math.min(end - offset, letters.length)];
        if (from >= to) continue;
        const mark = Object.assign(document.createElement("mark"), { textContent: letters.slice(from, to).join("") });
        parts.push(letters.slice(done, from).join(""), mark);
        done = to;
      }
      node.replaceWith(...parts, letters.slice(done).join(""));
      offset += letters.length;
    }
  }

  // Highlights the spans, and scrolls the text and the page image to `shown`.
  function mark(spans, shown = spans[0]) {
    for (const index of marked) markWithin(index, []);
    const touched = new Set();
    const ordered = paragraphs.length ? [...spans].sort((a, b) => a[0] - b[0]) : [];
    for (const [start, end] of ordered) for (let i = indexAt(start); i <= indexAt(end - 1); i++) touched.add(i);
    marked = [...touched];
    for (const index of marked) markWithin(index, ordered);
    const first = ordered.length ? paragraphs[indexAt(shown[0])] : null;
    bringIntoView(pane, first?.querySelector("mark"));
    const boxes = marked.flatMap((index) => pagePicture.boxesOf(paragraphs[index]));
    pagePicture.show(boxes, first && pagePicture.boxesOf(first)[0]);
  }

  // The first span of each place where the words stand. Spans in neighbouring paragraphs are one place.
  function placesOf(spans) {
    const ordered = [...spans].sort((a, b) => a[0] - b[0]);
    return ordered.filter(([start], n) => !n || indexAt(start) > indexAt(ordered[n - 1][1] - 1) + 1);
  }

  function wordsOf(span) {
    const { text, local } = around(span, 0);
    return text.slice(...span.map(local));
  }

  // Goes to the next of the elements that `selector` matches, such as the struck words, and at last to the first again.
  function nextLandmark(selector = ".part, del, .comment, .note, .unread") {
    const found = [...pane.querySelectorAll(selector)];
    landmark?.classList.remove("visited");
    landmark = found[(found.indexOf(landmark) + 1) % found.length];
    if (!landmark) return;
    landmark.classList.add("visited");
    pagePicture.keepText();
    bringIntoView(pane, landmark);
    const boxes = pagePicture.boxesOf(landmark.closest("[data-boxes]") ?? landmark.nextElementSibling);
    pagePicture.show(boxes, boxes[0]);
  }

  function markUncovered(spans) {
    const uncovered = new Set(spans.map(([start]) => start));
    paragraphs.forEach((paragraph, index) => paragraph.classList.toggle("uncovered", uncovered.has(starts[index])));
  }

  // The span that the person has selected in the text, if any.
  function selection() {
    const chosen = getSelection();
    if (chosen.isCollapsed || !pane.contains(chosen.anchorNode)) return null;
    const range = chosen.getRangeAt(0);
    const inside = paragraphs.filter((paragraph) => range.intersectsNode(paragraph));
    if (!inside.length) return null;
    const offset = (paragraph, node, at, otherwise) => {
      const before = new Range();
      before.selectNodeContents(paragraph);
      if (paragraph.contains(node)) before.setEnd(node, at);
      else if (otherwise === "start") before.collapse(true);
      return Number(paragraph.dataset.start) + length(ownText(before.cloneContents()));
    };
    const start = offset(inside[0], range.startContainer, range.startOffset, "start");
    const end = offset(inside.at(-1), range.endContainer, range.endOffset, "end");
    return start < end ? [start, end] : null;
  }

  // The whole paragraphs around a span, with a conversion between their offsets and the document's.
  function around([start, end], margin) {
    const first = Math.max(indexAt(start) - margin, 0);
    const text = paragraphs.slice(first, indexAt(end - 1) + margin + 1).map(ownText).join("\n");
    return {
      text,
      local: (offset) => [...text].slice(0, offset - starts[first]).join("").length,
      global: (units) => starts[first] + length(text.slice(0, units)),
    };
  }

  return {
    parse, mark, placesOf, wordsOf, nextLandmark, markUncovered, selection, around,
    startOf: (element) => Number(element.closest("p[data-start]")?.dataset.start ?? NaN),
    lengthOf: (element) => length(ownText(element.closest("p[data-start]"))),
  };
})();
