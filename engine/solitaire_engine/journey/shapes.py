"""The shapes of the Journey's tables, drawn as a `Layout` takes them. None is over seven wide."""


def _pyramid(rows: int) -> str:
    return "\n".join(" " * (rows - row) + "# " * row for row in range(1, rows + 1))


SHAPES = {
    **{f"pyramid-{rows}": _pyramid(rows) for rows in range(2, 8)},
    "two-tents": """
         #   #
        # # # #
    """,
    "small-peaks": """
          #     #
         # #   # #
        # # # # # #
    """,
    "twin-peaks": """
           #     #
          # #   # #
         # # # # # #
        # # # # # # #
    """,
    "three-peaks": """
          #   #   #
         # # # # # #
        # # # # # # #
    """,
    "small-diamond": """
          #
         # #
        # # #
         # #
          #
    """,
    "diamond": """
           #
          # #
         # # #
        # # # #
         # # #
          # #
           #
    """,
    "small-hourglass": """
        # # #
         # #
        # # #
    """,
    "hourglass": """
        # # # # #
         # # # #
          # # #
         # # # #
        # # # # #
    """,
    "stairs": """
        #
        # #
        # # #
        # # # #
    """,
    "steps": """
            # #
            # #
          # # # #
          # # # #
        # # # # # #
    """,
    "temple": """
             # #
          # # # # #
         # # # # # #
        # #  # #  # #
        # #  # #  # #
    """,
    "obelisk": """
          #
         # #
         # #
         # #
        # # #
    """,
    "boat": """
             #
            # #
           # # #
        # # # # # #
         # # # # #
          # # # #
    """,
    "gate": """
         # #     # #
        # # # # # # #
        # # #   # # #
    """,
    "wall": """
        # # # # #
         # # # #
        # # # # #
    """,
    "lotus": """
        #   # # #   #
         # # # # # #
          # # # # #
           # # # #
    """,
    "sphinx": """
          # #
         # # #
          # # # # #
         # # # # # #
        # # # # # # #
    """,
}
