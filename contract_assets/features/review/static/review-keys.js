// The review page's shortcuts. They are matched by physical key, not by letter, so they also work in a Russian layout.
"use strict";

(() => {
  const run = (name) => () => reviewCommands[name]();
  // A key that stands for a button does nothing where the page does not offer the button.
  const press = (selector, n = 0) => () => document.querySelectorAll(selector)[n]?.click();
  const runnerUp = (n) => press(".item.current [data-command=runner-up]", n);
  const keys = {
    KeyJ: run("next"), KeyK: run("previous"), KeyA: run("accept"), KeyX: run("reject"), KeyU: run("undo"),
    KeyE: run("edit"), KeyW: run("span"), KeyM: run("merge"), KeyS: run("split"), KeyN: run("create"),
    KeyO: run("condition"), KeyL: run("adopt"), KeyC: run("confirm"), KeyD: run("analyse"), KeyG: run("skip"),
    KeyQ: run("next-doubt"), KeyV: run("next-place"), KeyF: run("landmark"),
    KeyR: runnerUp(0), KeyT: runnerUp(1), KeyY: runnerUp(2),
    KeyP: run("picture"), BracketLeft: run("page-back"), BracketRight: run("page-on"),
    Equal: run("zoom-in"), NumpadAdd: run("zoom-in"), Minus: run("zoom-out"), NumpadSubtract: run("zoom-out"),
    Digit0: run("zoom-fit"),
    ...Object.fromEntries([...Array(9).keys()].map((n) => [`Digit${n + 1}`, press("[role=tab]", n)])),
  };
  const shiftedKeys = {
    KeyA: run("accept-above"), KeyX: run("reject-document"), KeyU: run("withdraw"),
    KeyP: run("picture-alone"), Equal: run("zoom-in"), KeyS: press(".parties .swap"),
    Digit1: press("[data-side='1']"), Digit2: press("[data-side='2']"),
  };
  const arrows = { ArrowDown: run("next"), ArrowUp: run("previous") };

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) {
      if (event.key !== "Enter" || !event.target.matches("dialog :is(select, textarea)")) return;
      event.preventDefault();
      return event.target.form.requestSubmit(event.target.form.querySelector(".primary"));
    }
    if (event.target.closest("input, select, textarea") && !event.target.closest("dialog")) return;
    const byPlace = (event.shiftKey ? shiftedKeys : keys)[event.code];
    const command = event.key === "?" ? run("help") : byPlace ?? (event.target.closest(".item") && arrows[event.key]);
    if (!command) return;
    event.preventDefault();
    command();
  });
})();
