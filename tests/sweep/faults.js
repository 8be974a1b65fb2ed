// Runs in the page: reports all that is cut, overlapping or off the screen.

// biome-ignore lint/correctness/noUnusedVariables: The sweep calls it.
async function findFaults(isZoomed) {
  for (let frames = 0; frames < 3; frames += 1) await new Promise(requestAnimationFrame);
  const faults = new Set();
  const dialog = document.querySelector("dialog[open]");
  const root = dialog ?? document.getElementById("screen");
  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .leaving");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) =>
    `"${(element.dataset.card ?? element.textContent).trim().slice(0, 30) || element.className}"`;
  const across = (box, outer) => box.left >= outer.left - 1 && box.right <= outer.right + 1;
  const within = (box, outer) =>
    across(box, outer) && box.top >= outer.top - 2 && box.bottom <= outer.bottom + 2;
  const meet = (a, b, slack = 1) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  // A page may scroll down, and the game may not.
  const isOnScreen = (box) => (dialog ? across(box, boxOf(dialog)) : within(box, screen));

  const words = shown(":not(svg *, textarea, option)").flatMap((element) =>
    [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE)
      .flatMap((node) =>
        [...node.data.matchAll(/[\p{L}\d]+/gu)].map((word) => {
          const range = new Range();
          range.setStart(node, word.index);
          range.setEnd(node, word.index + word[0].length);
          const [box, ...rest] = range.getClientRects();
          const mayBreak = isZoomed || element.closest(".code") || node.data.includes("http");
          return { text: word[0], element, box, broken: rest.length > 0 && !mayBreak };
        }),
      ),
  );
  // Bars that stay put lie over a page as it scrolls, and cards lie on one another.
  const layerOf = (element) =>
    element.closest("header > button, header, .pinned, .entry-pad, .card, .pile");
  const controls = shown("button:not(.card, #more), label.choice");

  for (const [at, { text, element, box, broken }] of words.entries()) {
    if (!box) continue;
    const frame = element.closest("button:not(.card, .pile), label, .message, .felt");
    if (broken) faults.add(`"${text}" is broken in two`);
    if (!isOnScreen(box)) faults.add(`"${text}" is off the screen`);
    else if (frame && !within(box, boxOf(frame))) faults.add(`"${text}" is cut`);
    if (element.closest(".words") && (box.left < 4 || box.right > innerWidth - 4))
      faults.add(`"${text}" touches the screen's edge`);
    const isBeside = (other) => layerOf(other) === layerOf(element);
    // The boxes of two close lines of text overlap by a little.
    const other = words
      .slice(0, at)
      .find((it) => it.box && meet(box, it.box, box.height / 3) && isBeside(it.element));
    if (other) faults.add(`"${text}" overlaps "${other.text}"`);
    const under = controls.find(
      (it) => !it.contains(element) && meet(box, boxOf(it), 3) && isBeside(it),
    );
    if (under) faults.add(`"${text}" overlaps the button ${nameOf(under)}`);
  }
  for (const [at, control] of controls.entries()) {
    if (!isOnScreen(boxOf(control))) faults.add(`${nameOf(control)} is off the screen`);
    const other = controls
      .slice(0, at)
      .find((it) => meet(boxOf(it), boxOf(control)) && layerOf(it) === layerOf(control));
    if (other) faults.add(`${nameOf(control)} overlaps ${nameOf(other)}`);
  }
  for (const card of shown("[data-card], .pile")) {
    const box = boxOf(card);
    if (!within(box, boxOf(document.getElementById("felt")))) faults.add("a card is cut");
    const over = shown("#view, #under, .preview-sign, .talk, .bar").find((it) =>
      meet(box, boxOf(it), 2),
    );
    if (over) faults.add(`${nameOf(over)} lies over a card`);
  }
  const captions = shown(".caption:not(:empty)").map(boxOf);
  const isJoined = (a, b) => a.top === b.top && a.left < b.left && b.left - a.right < 4;
  if (captions.some((a) => captions.some((b) => isJoined(a, b))))
    faults.add("two captions run together");
  // When zoomed, the title is meant to scroll away under the buttons.
  const title = !isZoomed && dialog?.querySelector("h2");
  if (title && shown("header > button").some((it) => meet(boxOf(title), boxOf(it))))
    faults.add("the title flows round a button");
  if (shown(".entries .thumbnail").some((it) => it.offsetWidth < it.offsetHeight))
    faults.add("a picture is squeezed");
  if (!isZoomed && shown("#more").length > 0) faults.add("the message needs More");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the screen scrolls");
  if (dialog && dialog.scrollWidth > dialog.clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
