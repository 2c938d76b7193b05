"""Who is shown what of a room's features."""

from collections.abc import Iterable

from lotcast.engine.outbox import encode
from lotcast.engine.queue import Runaway
from lotcast.plugins.feature import RoomContext
from lotcast.rooms.features import Features, Report
from lotcast.rooms.followers import Follower, Followers
from lotcast_protocol.messages import FeatureState


class FeatureViews:
    """They are shown after a commit, so one that fails is logged and left out, and fails no request."""

    __slots__ = ("_features", "_followers", "_report", "_sent")

    def __init__(self, features: Features, followers: Followers, report: Report) -> None:
        self._features, self._followers, self._report = features, followers, report
        self._sent: dict[str, dict[str | None, bytes]] = {}

    def show(self, names: Iterable[str], context: RoomContext) -> None:
        """Send the views that have changed. One that has not must cause no frame, or it would be a signal."""
        for name in names:
            before, views = self._sent.get(name, {}), dict[str | None, bytes]()
            for follower, user in self._draw(name, self._followers.audiences, context, views):
                if views[user] != before.get(user):
                    follower.sender.send(views[user])
            self._sent[name] = views

    def greet(self, follower: Follower, context: RoomContext) -> None:
        for name in self._features.active:
            views: dict[str | None, bytes] = {}
            for _, user in self._draw(name, [follower], context, views):
                follower.sender.send(views[user])
            self._sent[name] = views | self._sent.get(name, {})

    def _draw(
        self, name: str, followers: Iterable[Follower], context: RoomContext, views: dict[str | None, bytes]
    ) -> list[tuple[Follower, str | None]]:
        """Fills `views`, and gives each follower who has one with its key there."""
        if (feature := self._features.active.get(name)) is None:
            return []
        record, shown = context.record, []
        seated = {each.user for each in record.members if not each.gone}
        try:
            for follower in followers:
                own = follower.session.user
                user = own if own in seated or feature.singles_out(own) else None
                if user not in views:
                    view = feature.view(context, user)
                    views[user] = b"" if view is None else encode(FeatureState(record.id, name, view))
                if views[user]:
                    shown.append((follower, user))
        except Runaway as error:  # It would hold up every room again at each change.
            self._features.switch_off(name, error)
        except Exception as error:
            self._report(error, feature=name)
        return shown
