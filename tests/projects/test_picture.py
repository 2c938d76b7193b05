from tests.projects.campaign import finish


def played(t):
    t.hg.award(kind="AWARD-1", project=t.moon, mp={t.iris: 0, t.jude: 1})
    t.hg.award(kind="AWARD-2", project=t.moon, mp={t.jude: 1})
    mistake = t.last["number"]
    t.hg.end_story(story=1)
    t.bob.abandon_project(project=t.sea)
    t.hg.end_story(story=2)
    t.transform(t.iris, split={t.moon: 10})
    t.speak("The ladder | stands.")
    t.hg.reverse(entry=mistake, why="Counted twice.")


def test_the_picture_has_each_story_miracle_and_share_but_nothing_reversed(t):
    played(t)
    moon, sea = finish(t.spectator.query("picture"))["projects"]
    chapters = [
        (each["story"], each["gained"], each["total"], len(each["miracles"])) for each in moon["chapters"]
    ]
    assert chapters == [(1, 10, 10, 0), (2, 0, 10, 0), (3, 10, 20, 1)]
    shares = [(each["name"], each["awards"], each["earned"], each["gave"]) for each in moon["shares"]]
    assert shares == [("Iris", 1, 10, 10), ("Jude", 1, 10, 0)]
    assert (sea["status"], [each["story"] for each in sea["chapters"]]) == ("abandoned", [1, 2])


def test_the_readable_export_has_it_too(t):
    played(t)
    text = t.spectator.export("markdown")
    assert f"| 1 | +10 | {'█' * 10} 10 |  |" in text
    assert f"| 3 | +10 | {'█' * 20} 20 | ★ The ladder \\| stands. |" in text
    assert "| Iris | 1 | 10 | 10 |" in text
