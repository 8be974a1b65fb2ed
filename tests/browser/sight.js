// Runs in the page: plays steps by tapping, and reports all that is out of sight or has moved.

// biome-ignore lint/correctness/noUnusedVariables: The test calls it.
async function watchSight(steps) {
  const faults = new Set();
  const spots = new Map();
  const widths = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((element) => element.offsetParent);
  const frame = () => new Promise(requestAnimationFrame);
  const within = (box, outer) =>
    box.left >= outer.left - 1 &&
    box.top >= outer.top - 1 &&
    box.right <= outer.right + 1 &&
    box.bottom <= outer.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  // Only at 200% zoom is a phone this small, and a target is then twice as large on the glass.
  const leastTarget = innerWidth < 224 || innerHeight < 224 ? 30 : 40;

  function wordBoxes(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const boxes = [];
    while (walker.nextNode()) {
      if (walker.currentNode.parentElement.closest(".unseen")) continue;
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      boxes.push(...range.getClientRects());
    }
    return boxes;
  }

  function checkControl(name, element) {
    const box = element.getBoundingClientRect();
    const hit = (x, y) => element.contains(document.elementFromPoint(x, y));
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    // A card that can pair with its cover shows its whole width only above that cover.
    const across = element.matches("[data-view='whole'] .half-covered") ? box.top + 10 : y;
    const reachable = hit(x, y) && hit(box.left + 5, across) && hit(box.right - 5, across);
    if (!within(box, screen) || !reachable) faults.add(`${name} is out of sight`);
    if (Math.min(box.width, box.height) < leastTarget) faults.add(`${name} is too small`);
    if (!wordBoxes(element).every((word) => within(word, screen))) faults.add(`${name} is cut`);
    // In play a suggestion follows its words, and an ending's row of them may borrow from the table.
    // Another mode may lay things out its own way, but must then hold them still.
    const away = document.querySelector("[data-away] #suggestions")?.dataset.suggestions;
    const isLent = all("#suggestions button").length > 1 && element.closest("#table");
    if (!away && (isLent || element.closest("#suggestions"))) return;
    const key = away ? `${name}, with ${away}` : name;
    const spot = [box.x, box.y, box.width].map(Math.round).join();
    if ((spots.get(key) ?? spot) !== spot) faults.add(`${name} has moved`);
    spots.set(key, spot);
  }

  function look(playable) {
    // A card keeps its spot until it leaves. On another line of play it may get another.
    const isGone = (name) =>
      name.endsWith(" in the pyramid") && !playable?.includes(name.slice(0, 2));
    for (const name of [...spots.keys()].filter(isGone)) spots.delete(name);
    for (const card of playable ?? []) {
      const [button] = shown(`[data-card="${card}"]`);
      if (!button) faults.add(`${card} is missing`);
      else checkControl(`${card} in the ${button.dataset.area}`, button);
      widths.push(button?.getBoundingClientRect().width);
    }
    const away = document.querySelector("[data-away]");
    for (const id of away ? ["back", "hint"] : ["undo", "hint", "new-game"])
      checkControl(away ? `${id}, away` : id, document.getElementById(id));
    for (const pile of shown(".pile")) checkControl("the pile", pile);
    for (const offer of shown("#suggestions button")) {
      checkControl(`${offer.textContent} of ${offer.parentNode.dataset.suggestions}`, offer);
    }
    for (const label of shown(
      "#suggestions button, .tool, .tag, #view, #under, .pile .face, #more",
    )) {
      const box = (label.closest(".face") ?? label).getBoundingClientRect();
      // On a card a label has its own background, and may jut out a little.
      const juts = (word) => word.left >= box.left - 6 && word.right <= box.right + 6;
      // On the lowest cards of all it takes one long line, which must then be on the screen.
      const isLong = label.matches(".squat [data-mark=picked] .tag");
      const whole = (word) =>
        label.closest(".face") && !isLong ? juts(word) : within(word, isLong ? screen : box);
      if (!wordBoxes(label).every(whole)) faults.add(`"${label.textContent}" overflows`);
    }
    for (const tag of shown(".card .tag")) {
      const rank = tag.parentNode.querySelector(".rank").getBoundingClientRect();
      if (tag.getBoundingClientRect().top < rank.bottom - 1) faults.add("a tag hides its rank");
    }
    const captions = shown(".caption, .passes").map(wordBoxes);
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.top + 9 && b.top < a.top + 9;
    for (const [at, words] of captions.entries()) {
      const others = captions.slice(at + 1).flat();
      const clear = (word) => within(word, screen) && !others.some((other) => meet(word, other));
      if (!words.every(clear)) faults.add("a caption of the pile is cut, or meets another");
    }
    const [status, box] = all("#status, #message").reverse();
    const room = box.getBoundingClientRect();
    const size = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
    const read = [];
    const more = shown("#more")[0]?.textContent;
    do {
      const fits = wordBoxes(status).every((word) => within(word, room) && within(word, screen));
      if (!fits) faults.add(`"${status.textContent}" is cut`);
      read.push(...all("#status div > :not(.unseen)").map((part) => part.textContent));
      if (!more || shown("#more")[0].textContent !== more) break;
      box.click();
    } while (read.length < 30);
    if (more) box.click();
    const plain = (text) => text.replace(/\s+/g, " ").trim();
    if (!plain(status.textContent).startsWith(plain(read.join(""))))
      faults.add(`More skips some of "${status.textContent}"`);
    // Only zoom makes a card this small.
    const least = (tag) =>
      tag.matches("[data-mark=picked] *") && tag.parentNode.offsetWidth < 80 ? 14 : 16;
    if (size(status) < 18 || shown(".tag").some((tag) => size(tag) < least(tag))) {
      faults.add("small words");
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
  }

  for (const { taps, until, playable } of steps) {
    for (const selector of taps) document.querySelector(selector).click();
    while (until && !document.querySelector(until)) await frame();
    await Promise.resolve();
    look(playable);
  }
  return { faults: [...faults], narrowest: Math.min(...widths) };
}
