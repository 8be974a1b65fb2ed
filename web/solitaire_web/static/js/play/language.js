// Follows a change of language, made here or on another device.

import { switchLanguage } from "../sync/translations.js";
import { greet } from "./outcome.js";

/** @param {App} app */
export function followLanguage(app) {
  app.watch(({ settings, connectionProblem }, before) => {
    if (settings !== before.settings || (before.connectionProblem && !connectionProblem))
      void switchLanguage(app);
  });
  app.watch(({ language, game }, before) => {
    if (game && language !== before.language) greet(app, game);
  });
}
