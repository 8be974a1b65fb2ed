"""A client that turns the pile without pause, and knows what the server owes it."""

import threading

import httpx

from tests.support.servers import Client, new_player


class Dealer:
    def __init__(self, url):
        player = new_player(url)
        self.token, self.game = player.token, player.deal(deal=1)
        self.under_way = threading.Event()

    def play_until_cut_off(self, url):
        with Client(url, self.token) as client:
            for answered in range(5000):
                try:
                    self.game = client.play(self.game, self.game["legal_moves"][-1])
                except httpx.TransportError:
                    return
                if answered == 3:
                    self.under_way.set()
        raise AssertionError("The server was never stopped")

    def retry_the_cut_move(self, url):
        """Whether or not that move arrived, it must now have been played exactly once."""
        move = self.game["legal_moves"][-1]
        with Client(url, self.token) as client:
            assert client.try_move(self.game, move).status_code in (200, 409)
            now = client.read(f"/games/{self.game['id']}")
        assert now["moves"] == [*self.game["moves"], move]
        self.game = now
        self.under_way.clear()
