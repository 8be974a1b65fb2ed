"""`GET /me`, which a screen long-polls to learn of changes made on other devices."""

from solitaire_api.core import keys
from solitaire_api.schemas.players import Me
from solitaire_api.storage import change_snapshots
from solitaire_api.storage.change_snapshots import Snapshot, Watch
from solitaire_api.usecases.access import Caller, is_id
from solitaire_api.usecases.players import preferences

_NO_GAME = "-"  # No game has this id, and any database can look for it.


async def me(
    caller: Caller,
    game_id: str | None = None,
    seen: str | None = None,
    seconds: float = 0,
    own_changes: str | None = None,
) -> Me:
    """Waits up to `seconds` before answering, for as long as the mark equals `seen`."""
    watch = Watch(
        caller.token_hash, _NO_GAME if game_id and not is_id(game_id) else game_id, own_changes
    )

    async def look() -> Snapshot:
        return await caller.read(lambda db, _: change_snapshots.read_snapshot(db, watch))

    snapshot = await look()
    if seconds and seen == _mark(caller, snapshot):
        await caller.services.watcher.wait(watch, snapshot, seconds, caller.wait_for_disconnect)
        snapshot = await look()
    host = caller.services.settings
    return Me(
        settings=preferences.with_defaults(snapshot.settings),
        chosen_at=preferences.times_of_choices(snapshot.settings),
        player=keys.digest(snapshot.player_id)[:12],
        epoch=caller.services.epoch,
        current_game_id=snapshot.current_game_id,
        revision=snapshot.revision if game_id else None,
        hinted=bool(game_id) and snapshot.hinted,
        last_forked=snapshot.last_forked,
        release=caller.services.release,
        feedback_url=str(host.feedback_url) if host.feedback_url else None,
        public_url=str(host.public_url) if host.public_url else None,
        devices=snapshot.devices,
        mark=_mark(caller, snapshot),
    )


def _mark(caller: Caller, snapshot: Snapshot) -> str:
    return keys.digest(repr((*snapshot, caller.services.release, caller.services.epoch)))[:12]
