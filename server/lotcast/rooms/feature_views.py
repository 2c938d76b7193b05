"""Who is shown what of a room's features."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

import msgspec

from lotcast.engine.outbox import encode
from lotcast.engine.queue import Runaway
from lotcast.plugins.feature import RoomContext
from lotcast.rooms.features import Features, Report
from lotcast.rooms.followers import Follower, Followers
from lotcast_protocol.messages import FeaturePatch, FeatureState
from lotcast_protocol.patches import diff

SMALL_BYTES = 512
"""A state this small is always sent whole."""


class FeatureViews:
    """They are shown after a commit, so one that fails is logged and left out, and fails no request."""

    __slots__ = ("_features", "_followers", "_report", "_sent")

    def __init__(self, features: Features, followers: Followers, report: Report) -> None:
        self._features, self._followers, self._report = features, followers, report
        self._sent: dict[str, WeakKeyDictionary[Follower, bytes]] = {}

    def show(self, names: Iterable[str], context: RoomContext) -> None:
        """Send the views that have changed. One that has not must cause no frame, or it would be a signal."""
        for name in names:
            self._send(name, self._followers.audiences, context)

    def greet(self, follower: Follower, context: RoomContext) -> None:
        for name in self._features.active:
            self._sent.setdefault(name, WeakKeyDictionary()).pop(follower, None)
            self._send(name, [follower], context)

    def _send(self, name: str, followers: Iterable[Follower], context: RoomContext) -> None:
        if (feature := self._features.active.get(name)) is None:
            return
        record, sent = context.record, self._sent.setdefault(name, WeakKeyDictionary())
        seated = {each.user for each in record.members if not each.gone}
        views: dict[str | None, bytes] = {}
        patches: dict[tuple[bytes, bytes], bytes] = {}
        try:
            for follower in followers:
                own = follower.session.user
                user = own if own in seated or feature.singles_out(own) else None
                if user not in views:
                    state = feature.view(context, user)
                    views[user] = b"" if state is None else encode(FeatureState(record.id, name, state))
                if (view := views[user]) and view != (before := sent.get(follower)):
                    sent[follower] = view
                    if before and follower.takes_patches and len(view) > SMALL_BYTES:
                        patches[before, view] = view = patches.get((before, view)) or _patch(before, view)
                    follower.sender.send(view)
        except Runaway as error:  # It would hold up every room again at each change.
            self._features.switch_off(name, error)
        except Exception as error:
            self._report(error, feature=name)


def _patch(before: bytes, after: bytes) -> bytes:
    old, new = (msgspec.json.decode(each, type=FeatureState) for each in (before, after))
    return min(
        encode(FeaturePatch(new.room, new.name, diff(old.state, new.state, in_lists=True))), after, key=len
    )
