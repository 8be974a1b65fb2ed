// A message is split into pages when it is shown, so a new size of text has to show it again.

import { showMessage } from "../state/actions.js";

/** @param {App} app */
export function followTextSize(app) {
  app.watch(({ settings }, before) => {
    if (settings.text_size === before.settings.text_size) return;
    const { words, suggestions } = app.state.message;
    // A screen reader has said these words already.
    showMessage(app, words, { suggestions, interim: true });
  });
}
