// Fails if the page's styles or scripts use anything that a browser of the floor lacks.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkScripts, KINDS } from "./scripts.js";
import { checkStyles } from "./styles.js";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const SPECIAL_KINDS = { "service-worker.js": KINDS.worker, "too-old.js": KINDS.es5 };
const kindOf = (file) => SPECIAL_KINDS[basename(file)] ?? KINDS.module;

const sheets = filesIn("web/solitaire_web", ".css");
const scripts = filesIn("web/solitaire_web", ".js");
const types = filesIn("web/types", ".d.ts");

const faults = [
  ...sheets.flatMap((file) =>
    checkStyles(readFileSync(file, "utf8")).map((fault) => ({ file, ...fault })),
  ),
  ...Object.values(KINDS).flatMap((kind) =>
    checkScripts([...types, ...scripts.filter((file) => kindOf(file) === kind)], kind),
  ),
];

for (const { file, line, message } of faults) console.error(`${file}:${line}: ${message}`);
console.log(
  `Browser floor: ${faults.length} faults in ${sheets.length} style sheets and ${scripts.length} scripts.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
