"""The rules of the games that were stored with no layout. Never edit them.

They repeat the engine's on purpose: those may change, and a stored game must not.
"""

from solitaire_engine import Layout, Rules

_ROWS = """
      #
     # #
    # # #
   # # # #
  # # # # #
 # # # # # #
# # # # # # #
"""
_PILE = Layout("pyramid", _ROWS)
_SIX_COLUMNS = Layout("six-columns", _ROWS, columns="# # # # # #\n" * 4)
_EIGHT_COLUMNS = Layout("eight-columns", _ROWS, columns="# # # # # # # #\n" * 3)

EARLIER_RULES = {
    "pyramid": Rules(13, _PILE),
    "dozen": Rules(12, _SIX_COLUMNS),
    "giza": Rules(13, _EIGHT_COLUMNS, clear_all=True),
    "three-pass": Rules(13, _PILE, passes=3, pile_top_plays=True),
    "classic": Rules(13, _PILE, passes=1, pile_top_plays=True, clear_all=True),
    "tuts-tomb": Rules(13, _PILE, draw=3, cover_pairs=True),
}
