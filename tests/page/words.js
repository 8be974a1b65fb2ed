// Prints each message that is asked for, in one language.

import { text } from "node:stream/consumers";
import { cardTerms, rankTerm } from "../../web/solitaire_web/static/js/words/names.js";
import { t } from "../../web/solitaire_web/static/js/words/translate.js";
import { useLanguage } from "./translations.js";

const { tag, asked } = JSON.parse(await text(process.stdin));
const makers = { rank: rankTerm, cards: (cards) => cardTerms(...cards), number: Number };
const partOf = ([name, [kind, value]]) => [name, makers[kind](value)];
useLanguage(tag);
const said = asked.map(([key, parts]) =>
  String(t(key, Object.fromEntries(Object.entries(parts).map(partOf)))),
);
console.log(JSON.stringify(said));
