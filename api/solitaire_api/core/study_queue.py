"""The players whose games this server will next search for mistakes.

It is only a list of whom to look at. What is left to do is in the database.
"""

from solitaire_api.core import quotas


class StudyQueue:
    def __init__(self) -> None:
        self._players: dict[str, None] = {}  # In order of arrival.

    def __len__(self) -> int:
        return len(self._players)

    def add(self, player_id: str) -> None:
        if len(self._players) < quotas.PLAYERS_WAITING_FOR_STUDY:
            self._players[player_id] = None

    def take(self) -> str:
        player_id = next(iter(self._players))
        del self._players[player_id]
        return player_id
