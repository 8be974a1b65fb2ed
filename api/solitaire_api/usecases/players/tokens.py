"""Named tokens, with which a program can read and play, and do nothing else."""

from solitaire_api.core import keys, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.schemas.players import NamedToken, TokenRequest
from solitaire_api.storage import devices
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller


async def make(caller: Caller, request: TokenRequest) -> NamedToken:
    token = keys.new_token()

    def work(db: Transaction, player: Player) -> str:
        held = [each for each in devices.of_player(db, player.id) if each.made_by]
        if len(held) >= quotas.TOKENS_FOR_A_PLAYER:
            raise ProblemError(ProblemKind.TOKEN_LIMIT)
        caller.count_storage()
        token_hash = keys.digest(token)
        return devices.add(db, player.id, token_hash, request.name, made_by=player.device_id)

    return NamedToken(token=token, id=await caller.write(work))
