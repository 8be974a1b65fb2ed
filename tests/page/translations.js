// The page's modules have no words until a catalogue is given to them.

import { readFileSync } from "node:fs";
import {
  translationsOf,
  useTranslations,
} from "../../web/solitaire_web/static/js/words/translate.js";

export function useLanguage(tag) {
  const file = new URL(`../../web/solitaire_web/languages/${tag}.json`, import.meta.url);
  useTranslations(translationsOf(tag, JSON.parse(readFileSync(file))));
}
