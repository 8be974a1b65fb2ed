"""Every limit in one place. Each is set well above real play."""

from datetime import timedelta

CONNECTIONS = 20_000
PATIENCE_SECONDS = 30  # For a request to begin, for it to arrive, and for its answer to be read.
HEADER_BYTES = 64 * 1024
BODY_BYTES = 128 * 1024
MOVES_IN_A_GAME = 10_000
GAMES_FOR_A_PLAYER = 50_000
STEPS_IN_A_RUN = 2000
DEALS_OF_A_KIND = 5
DEALS_IN_A_HAND = 40
KEYS_FOR_A_PLAYER = 20
TOKENS_FOR_A_PLAYER = 20
PROVISIONAL_KEYS_FOR_A_PLAYER = 10

NEW_PLAYERS_FROM_AN_ADDRESS = "600/hour"
SOLVES_FROM_AN_ADDRESS = "600/minute"
DECKS_FROM_AN_ADDRESS = "600/minute"
SOLVES_FOR_A_PLAYER = "1200/minute"
LINK_CODES_FOR_A_PLAYER = "60/hour"
EXPORTS_FOR_A_PLAYER = "30/hour"

WAITING_FOR_ONE_ASKER = 16
WAITING_PLAYER_SOLVES = 256
WAITING_PUBLIC_SOLVES = 24
WAITING_SHORTEST_SOLVES = 8
SHORTEST_BUDGET_FOR_A_GAME = 150_000  # In positions: a player is waiting.

LONGEST_WAIT_SECONDS = 50  # Proxies often hang up at a minute.
WAITS_FOR_A_TOKEN = 16

LINK_LIFETIME = timedelta(minutes=10)
GUESS_WINDOW = timedelta(minutes=10)
WRONG_GUESSES_FOR_A_PLAYER = 10
WRONG_GUESSES_FROM_AN_ADDRESS = 60

IDLE_PLAYER_LIFETIME = timedelta(days=30)
ENDED_TOKEN_LIFETIME = timedelta(days=400)  # As long as a cookie can last.
