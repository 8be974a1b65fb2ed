"""Orca loads this from its preferences folder: it writes what it would say, and makes no sound."""

from pathlib import Path

from orca import debug, settings

# Speech Dispatcher hangs on a machine with no sound card, and Orca with it.
settings.speechServerFactory = None
settings.enableSound = False
settings.enableKeyEcho = False

# Unlike the file of --debug-file, this one is written line by line.
debug.debugFile = Path(__file__).with_name("orca.log").open("w", buffering=1)
debug.debugLevel = debug.LEVEL_INFO
