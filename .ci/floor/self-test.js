// The check ignores a name that the data lacks, so a renamed record would blind it. This would tell.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkScripts, KINDS } from "./scripts.js";
import { checkStyles } from "./styles.js";

// Each sample comes with words from its complaint, or alone if it must pass.
const STYLES = [
  ["a { & b { top: 0 } }", "nesting"],
  ["a { b { top: 0 } }", /nesting|expected/],
  ["a { @media print { top: 0 } }", "nesting"],
  ["a { --ink: light-dark(#000, #fff) }", "light-dark"],
  ["a:has(b) { top: 0 }", "selectors.has"],
  ["@container (width < 60px) { a { top: 0 } }", "at-rules.container"],
  ["@media (width < 60px) { a { top: 0 } }", "range_syntax"],
  ["a { translate: 0 1px }", "properties.translate"],
  ["a { contain: inline-size }", "contain.inline-size"],
  ["a { align-content: center }", "context_block"],
  ["a { display: grid; align-content: center }"],
  ["a { user-select: none }", "user-select"],
  ["a { -webkit-user-select: none; user-select: none }"],
  ["a { text-size-adjust: 100% }", "text-size-adjust"],
  ["a { height: 100dvh }", "units_dynamic"],
  ["@supports (height: 1dvh) { a { height: 100dvh } }"],
  ["@supports not (height: 1dvh) { a { height: 100dvh } }", "units_dynamic"],
  ["@supports (height: 1dvh) { a { scale: 2 } }", "properties.scale"],
];

const SCRIPTS = {
  module: [
    ["/(?<=a)b/.test('ab')", "lookbehind"],
    ["new RegExp('(?<!a)b')", "lookbehind"],
    ["/[a]/v.test('a')", "not ES2022"],
    ["class A { static {} }", "initialization_blocks"],
    ["export const a = await 1", "top_level"],
    ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
    ["[1].toSorted()", "Array.toSorted"],
    ["JSON.parse('[]').toSorted()", "Array.toSorted"],
    ["[1].findLast(Boolean)", "Array.findLast"],
    ["Object.groupBy([], String)", "Object.groupBy"],
    ["new Map().keys().map(String)", "Iterator.map"],
    ["new Intl.Segmenter()", "Segmenter"],
    ["document.body.inert = true", "HTMLElement.inert"],
    ["const { inert } = document.body", "HTMLElement.inert"],
    ["document.body.toggleAttribute('inert')", "global_attributes.inert"],
    ["document.querySelector('button')?.ariaDisabled", "Element.ariaDisabled"],
    ["document.querySelector('a:has(b)')", "selectors.has"],
    ["document.body.animate([{ scale: 2 }], 1)", "properties.scale"],
    ["document.body.focus({ focusVisible: true })", "focusVisible"],
    ["document.addEventListener('scrollend', String)", "scrollend"],
    ["requestIdleCallback(String)", "requestIdleCallback"],
    ["window.requestIdleCallback(String)", "requestIdleCallback"],
    ["// Above the floor: it is tested for.\nwindow.requestIdleCallback?.(String)"],
    ["structuredClone([1].at(-1)) ?? { inert: true }.inert"],
  ],
  worker: [
    ["fetch('a', { signal: AbortSignal.timeout(1) })", "AbortSignal.timeout"],
    ["import './a.js'", "not ES2022"],
    ["caches.open('a')"],
  ],
  es5: [["const a = 1", "not ES5"], ["var a = 1"]],
};

function judge([sample, words], faults) {
  const said = faults.map(({ message }) => message).join("\n");
  if (words) assert.match(said, new RegExp(words), `The floor check lets this through: ${sample}`);
  else assert.equal(said, "", `The floor check refuses this: ${sample}\n${said}`);
}

for (const sample of STYLES) judge(sample, checkStyles(sample[0]));

const folder = mkdtempSync(join(tmpdir(), "floor-"));
try {
  for (const [kind, samples] of Object.entries(SCRIPTS)) {
    const files = samples.map((_, index) => join(folder, `${kind}-${index}.js`));
    for (const [index, file] of files.entries()) writeFileSync(file, samples[index][0]);
    const faults = checkScripts(files, KINDS[kind]);
    for (const [index, sample] of samples.entries()) {
      const own = faults.filter(({ file }) => file === files[index]);
      judge(sample, own);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.log("The floor check judged each of its samples rightly.");
