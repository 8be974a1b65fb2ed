// Prints the page's table of settings, for test_settings.py.

import { CHOICES, SWITCHES } from "../../web/solitaire_web/static/js/game/settings.js";

process.stdout.write(JSON.stringify({ choices: CHOICES, switches: SWITCHES }));
