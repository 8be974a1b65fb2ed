// Follows a change of language, made here or on another device.

import { switchLanguage } from "../sync/translations.js";
import { greet } from "./outcome.js";

/** @param {App} app */
export function followLanguage(app) {
  app.watch(({ settings, connectionProblem }, before) => {
    if (settings !== before.settings || (before.connectionProblem && !connectionProblem))
      void switchLanguage(app);
  });
  let spoken = app.state.language;
  app.watch(({ language, game }) => {
    if (language === spoken) return;
    spoken = language;
    // What was being said is in the old language, and so is anything that it explained.
    app.set({ overlay: {} });
    if (game) greet(app, game);
  });
}
