"""Every limit in one place. Each is set well above real play."""

from datetime import date, timedelta

CONNECTIONS = 10_000
CONNECTION_TIMEOUT_SECONDS = 30  # For a request to begin, to arrive, and for its answer to be read.
HEADER_BYTES = 64 * 1024
BODY_BYTES = 128 * 1024

# Past these shares of a server process's time, requests are slowed, and never refused.
CPU_SHARE_FOR_A_CALLER = 0.33
CPU_SHARE_FOR_AN_ADDRESS = 0.8
CPU_SHARE_FOR_REFUSALS = 0.1  # Those that one address gets for lack of room.
CPU_SHARE_FOR_READING = 0.33  # For parsing what one address sends.
# The memory for requests that are open at once. An address's is enough for 3,000 waiting pages.
BYTES_FOR_A_CALLER = 8_000_000
BYTES_FOR_AN_ADDRESS = 100_000_000

MOVES_IN_A_GAME = 10_000
GAMES_FOR_A_PLAYER = 200_000
GAMES_FOR_TOKENS = 100_000  # Those that a player's named tokens deal, which are counted apart.
GAMES_IN_A_FAMILY = 100  # A game and its copies. A further copy counts as a new game.
STEPS_IN_A_RUN = 2000
DEALS_OF_A_KIND = 5
DEALS_IN_A_PREFETCH = 60
KEYS_FOR_A_PLAYER = 20
TOKENS_FOR_A_PLAYER = 20
PROVISIONAL_KEYS_FOR_A_PLAYER = 10
CREDENTIALS_FOR_A_PLAYER = 1000  # Devices, tokens and keys together.
FIRST_DAILY = date(2000, 1, 1)  # An earlier day's deal can be played, but fills no day.

# Finding mistakes. Past any of these a mistake goes unnoticed, and nothing is refused.
GAMES_STUDIED_FOR_A_PLAYER = 200  # Their latest.
MISTAKES_FOR_A_PLAYER = 300
CUT_LINES_FOR_A_PLAYER = 200  # Lines that were played over, and have yet to be studied.
MOVES_STUDIED_IN_A_LINE = 1000
STUDY_BUDGET = 300_000  # In positions, for each search.

NEW_PLAYERS_FROM_AN_ADDRESS = "5000/hour"
SOLVES_FROM_AN_ADDRESS = "600/minute"
DECKS_FROM_AN_ADDRESS = "600/minute"
KILOBYTES_FROM_AN_ADDRESS = "500000/day"
SOLVES_FOR_A_PLAYER = "60000/minute"
SOLVES_FOR_TOKENS = "40000/minute"
PREFETCHED_DEALS_FOR_A_PLAYER = "1200/minute"
PREFETCHED_DEALS_FOR_TOKENS = "600/minute"
LINK_CODES_FOR_A_PLAYER = "60/hour"
EXPORTS_FOR_A_PLAYER = "30/hour"

# What each thing that is stored counts against KILOBYTES_FROM_AN_ADDRESS.
KILOBYTES_FOR_A_GAME = 2
KILOBYTES_FOR_A_MISTAKE = 2  # Counted for each line that is played over.
MOVES_IN_A_KILOBYTE = 100
PREFETCHED_DEALS_IN_A_KILOBYTE = 8

SEARCHES_FOR_ONE_ASKER = 16  # Waiting or running at once.
SHORTEST_BUDGET_FOR_A_GAME = 150_000  # In positions. Kept low, since a player is waiting.

LONGEST_WAIT_SECONDS = 50  # Proxies often hang up at a minute.
WAITS_FOR_A_TOKEN = 16

LINK_LIFETIME = timedelta(minutes=10)
GUESS_WINDOW = timedelta(minutes=10)
WRONG_GUESSES_FOR_A_PLAYER = 10
WRONG_GUESSES_FROM_AN_ADDRESS = 60

AUTOMATIC_COPY_LIFETIME = timedelta(days=30)  # Of the `.bak` files beside a SQLite database.
IDLE_PLAYER_LIFETIME = timedelta(days=30)
ENDED_CAUSE_LIFETIME = timedelta(days=400)  # As long as a cookie can last.
