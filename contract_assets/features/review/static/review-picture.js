// The review page's page image: turning, zooming, framing places, and sharing the room with the text.
// A box is [page, left, top, right, bottom], its sides in fractions of the page.
"use strict";

const pagePicture = (() => {
  const picture = document.getElementById("picture");
  const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3];
  const WIDTHS = [1100, 1700, 2400]; // Few sizes, so that the browser can reuse its copies.
  const isPhone = matchMedia("(max-width: 44rem)").matches;
  let [page, scale, boxes, shown, layout] = [1, 1, [], null, "text"];

  const boxesOf = (element) => (element?.dataset.boxes ?? "").split(",").filter(Boolean).map((box) => box.split(" ").map(Number));

  function bringIntoView(scroller, element) {
    if (!element) return;
    const [frame, place] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
    if (place.top < frame.top + 40 || place.bottom > frame.bottom - frame.height / 4) {
      scroller.scrollTop += place.top - frame.top - frame.height / 4;
    }
    if (place.left < frame.left || place.right > frame.right) scroller.scrollLeft += place.left - frame.left - 20;
  }

  function frameOf([, left, top, right, bottom]) {
    const rect = document.createElementNS("http://www.w3.org/2000/svg", "rect");
    const sides = { x: left - 0.006, y: top - 0.003, width: right - left + 0.012, height: bottom - top + 0.006 };
    for (const [name, value] of Object.entries(sides)) rect.setAttribute(name, value);
    return rect;
  }

  function draw() {
    if (!picture || picture.hidden) return;
    const [sheet, image] = [picture.querySelector(".sheet"), picture.querySelector("img")];
    sheet.style.width = picture.querySelector("[data-command=zoom-fit]").textContent = `${scale * 100}%`;
    const width = WIDTHS.find((each) => each >= sheet.clientWidth * devicePixelRatio) ?? WIDTHS.at(-1);
    const address = `${picture.dataset.address}${page}?width=${width}`;
    if (image.getAttribute("src") !== address) image.src = address;
    picture.querySelector("output").value = page;
    const here = boxes.filter(([on]) => on === page);
    const frames = here.map(frameOf);
    picture.querySelector("svg").replaceChildren(...frames);
    bringIntoView(sheet.parentElement, frames[here.findIndex((box) => String(box) === String(shown))] ?? frames[0]);
  }

  // Frames the boxes, and turns to the page of `first`.
  function show(framed, first) {
    [boxes, shown, page] = [framed, first, first?.[0] ?? page];
    draw();
  }

  function turn(by) {
    if (!picture) return;
    page = Math.min(Math.max(page + by, 1), Number(picture.dataset.pages));
    picture.querySelector(".picture-scroll").scrollTop = 0;
    draw();
  }

  // Shows the "text", the "page" or "both".
  function arrange(wanted) {
    if (!picture) return;
    layout = wanted;
    picture.hidden = layout === "text";
    document.getElementById("text").hidden = layout === "page";
    for (const button of document.querySelectorAll("[data-layout]")) button.ariaPressed = button.dataset.layout === layout;
    draw();
    bringIntoView(document.getElementById("text"), document.querySelector("#text mark"));
  }

  // One step in or out, about the middle of what is in sight. With 0, the page fits the width.
  function zoom(by) {
    if (!picture || picture.hidden) return;
    const scroller = picture.querySelector(".picture-scroll");
    const middle = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
    scale = by ? ZOOMS[ZOOMS.indexOf(scale) + by] ?? scale : 1;
    draw();
    if (!picture.querySelector("rect")) scroller.scrollTop = middle * scroller.scrollHeight - scroller.clientHeight / 2;
  }

  function open(framed) {
    if (layout === "text") arrange(isPhone ? "page" : "both");
    show(framed, framed[0]);
  }

  picture?.querySelector("img").addEventListener("load", draw);
  arrange(isPhone ? "text" : "both");

  return {
    boxesOf, bringIntoView, show, turn, arrange, zoom, open,
    toggle: (alone) => arrange(layout === alone ? "both" : alone),
    keepText: () => layout === "page" && arrange("both"),
  };
})();
