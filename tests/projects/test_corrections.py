import pytest

from tests.projects.campaign import Party, finish, refused


def reverse(t, entry):
    t.hg.reverse(entry=entry, why="A slip.")
    return t.last["text"]


def test_opening_balances_bring_a_campaign_up_to_date(t):
    t.hg.configure(story=7)
    t.hg.set_character_opening(character=t.iris, pools={"aspect": 2, "domain": 9}, held=4)
    t.hg.set_project_opening(project=t.moon, destiny=11, advancements=2, summary="Halfway up.")
    shown = [t[t.moon][each] for each in ("destiny", "progress", "waiting", "advancements", "summary")]
    assert (shown, t.pools(t.iris), t[t.iris]["held"]) == ([41, 11, 0, 2, "Halfway up."], [2, 9, 5, 5], 4)
    assert t.last["story"] == 7


def test_an_adjustment_needs_a_reason(t):
    with refused("malformed"):
        t.hg.adjust(subject=t.moon, amount=1, why=" ")


def test_an_old_entry_is_reversed_once_and_stays_marked(t):
    t.hg.award(kind="AWARD-2", project=t.moon, mp={t.iris: 2})
    mistake = t.last["number"]
    for _ in range(40):
        t.give(t.sea, 1)
    t.hg.complete_project(project=t.moon)
    t.restart()
    reverse(t, mistake)
    correction = t.last["number"]
    assert (t[t.moon]["destiny"], t[t.iris]["unplaced"], t.last["reverses"]) == (0, 0, mistake)
    assert t.bob.read("ledger")[-mistake]["reversed_by"] == correction
    with refused("late", "already reversed"):
        reverse(t, mistake)
    with refused("illegal", "cannot be reversed"):
        reverse(t, 1)
    with refused("not_found"):
        reverse(t, 999)


def test_destiny_already_spoken_leaves_the_miracle_and_is_owed(t):
    t.give(t.moon, 7)
    mistake = t.give(t.moon, 10)
    t.speak()
    assert "keeps its Miracles, and owes 8" in reverse(t, mistake)
    assert (t[t.moon]["owed"], t[t.moon]["advancements"], len(t.ann.read("story", project=t.moon))) == (
        8,
        1,
        1,
    )
    t.give(t.moon, 22)
    assert (t[t.moon]["owed"], t[t.moon]["progress"], t[t.moon]["waiting"]) == (0, 14, 0)


def test_a_draft_whose_destiny_is_gone_waits_or_is_withdrawn(t):
    for withdrawer in t.ann, t.hg:
        mistake = t.give(t.moon, 15)
        draft = t.ann.draft_miracle(project=t.moon, wording="Up.", summary="Up.")
        reverse(t, mistake)
        with refused("illegal", "15 more"):
            t.hg.agree_miracle(draft=draft)
        with refused("forbidden"):
            t.bob.withdraw_miracle(draft=draft)
        withdrawer.withdraw_miracle(draft=draft)
        assert t[t.moon]["draft"] is None


def test_later_allocations_go_as_far_as_what_is_left(t):
    t.give(t.iris, 4)
    mistake = t.transform(t.iris)
    t.ann.allocate(character=t.iris, split={t.moon: 8})
    first = t.last["number"]
    t.ann.allocate(character=t.iris, split={t.sea: 4})
    reverse(t, mistake)
    assert (t[t.iris]["held"], t[t.sea]["destiny"], t[t.moon]["destiny"]) == (0, 0, 4)
    reverse(t, first)
    assert (t[t.iris]["held"], t[t.sea]["destiny"], t[t.moon]["destiny"]) == (0, 4, 0)


def test_destiny_comes_back_from_a_closed_project_too(t):
    mistake = t.transform(t.iris)
    t.ann.allocate(character=t.iris, split={t.moon: 7})
    t.hg.complete_project(project=t.moon)
    reverse(t, mistake)
    assert (t[t.iris]["held"], t[t.moon]["destiny"]) == (0, 0)


def test_mp_come_back_from_the_pools_that_they_were_placed_in(t):
    t.hg.award(kind="AWARD-1", project=t.moon, mp={t.iris: 5})
    mistake = t.last["number"]
    t.ann.place_mp(character=t.iris, pools={"aspect": 2, "domain": 2, "persona": 1})
    t.hg.end_story(story=1)
    t.hg.end_story(story=2)
    preview = finish(t.hg.query("reversal", entry=mistake))
    assert [(each["label"], each["before"], each["after"]) for each in preview["changes"]] == [
        ("Aspect MP", 7, 5),
        ("Domain MP", 7, 5),
        ("Persona MP", 6, 5),
        ("Destiny", 10, 0),
    ]
    assert t.pools(t.iris) == [7, 7, 6, 5]
    reverse(t, mistake)
    assert t.pools(t.iris) == [5, 5, 5, 5]


def test_spending_that_a_refill_made_good_is_not_given_back_twice(t):
    t.ann.spend_mp(character=t.iris, pool="aspect", amount=3)
    mistake = t.last["number"]
    t.hg.end_story(story=1)
    reverse(t, mistake)
    assert t.pools(t.iris) == [5, 5, 5, 5]


def test_a_story_refills_a_pool_that_only_the_reversed_award_had_kept_full(t):
    mistake = t.give(t.iris, 5, pool="aspect")
    t.ann.spend_mp(character=t.iris, pool="aspect", amount=4)
    t.hg.end_story(story=1)
    reverse(t, mistake)
    assert t.pools(t.iris) == [5, 5, 5, 5]


def test_a_reversal_is_refused_if_the_ledger_has_moved_since_its_preview(t):
    mistake = t.give(t.moon, 5)
    preview = finish(t.hg.query("reversal", entry=mistake))
    t.give(t.moon, 1)
    with refused("late", "Look at the effect again"):
        t.hg.reverse(entry=mistake, why="A slip.", as_of=preview["as_of"])


def test_a_chain_of_reversals_has_one_open_end(t):
    mistake = t.give(t.moon, 5)
    reverse(t, mistake)
    assert "stands again" in reverse(t, mistake + 1)
    assert t[t.moon]["destiny"] == 5
    reverse(t, mistake)
    marks = [(each["reversed_by"], each["reversible"]) for each in t.hg.read("ledger")[3::-1]]
    assert marks == [(mistake + 3, False), (mistake + 2, False), (mistake + 3, False), (None, True)]
    assert t[t.moon]["destiny"] == 0


@pytest.mark.parametrize(("closing", "status"), [("complete", "completed"), ("abandon", "abandoned")])
def test_a_closing_stands_again_unless_the_project_has_closed_since(t, closing, status):
    t.send(t.hg.seat, f"{closing}_project", {"project": t.moon})
    reverse(t, t.last["number"])
    reopening = t.last["number"]
    t.hg.complete_project(project=t.moon)
    with refused("illegal", "is completed"):
        reverse(t, reopening)
    reverse(t, t.last["number"])
    reverse(t, reopening)
    assert (t[t.moon]["status"], t.view["closed_projects"]) == (status, 1)


def test_a_trouble_is_never_paid_twice_by_a_reversal_of_a_reversal(t):
    trouble = t.ann.raise_trouble(character=t.iris, text="Is theft love?")
    t.hg.award(kind="SELF-5", trouble=trouble)
    reverse(t, t.last["number"])
    reopening, claim = t.last["number"], t.ann.claim(kind="SELF-3", trouble=trouble)
    with refused("illegal", "First decide the claim"):
        reverse(t, reopening)
    t.hg.approve(claim=claim)
    with refused("illegal", "Reverse it first"):
        reverse(t, reopening)
    reverse(t, t.last["number"])
    reverse(t, reopening)
    assert (t.view["troubles"], t[t.iris]["held"]) == ({}, 2)


@pytest.mark.parametrize("carry_over", [True, False])
def test_an_untouched_opening_balance_changes_nothing(carry_over):
    t = Party(carry_over=carry_over)
    mistake = t.give(t.moon, 22)
    t.speak()
    for owed in 0, 15:
        before, entries = dict(t[t.moon]), t.view["entries"]
        numbers = {"destiny": before["progress"], "advancements": before["advancements"]}
        t.hg.set_project_opening(project=t.moon, summary=before["summary"], **numbers)
        assert (t[t.moon], t.view["entries"], before["owed"]) == (before, entries, owed)
        if not owed:
            reverse(t, mistake)


def test_the_hg_rewrites_a_summary_and_can_take_that_back(t):
    t.give(t.moon, 15)
    t.speak("First.")
    with refused("forbidden"):
        t.ann.edit_project(project=t.moon, summary="Mine.")
    t.hg.edit_project(project=t.moon, summary="Better.")
    assert t[t.moon]["summary"] == "Better."
    reverse(t, t.last["number"])
    assert t[t.moon]["summary"] == "First."


def test_a_miracle_a_closing_and_a_troubles_outcome_can_each_be_taken_back(t):
    t.give(t.moon, 30)
    t.speak("First.")
    reverse(t, t.speak("Second."))
    assert (t[t.moon]["summary"], t[t.moon]["waiting"], len(t.ann.read("story", project=t.moon))) == (
        "First.",
        1,
        1,
    )
    t.ann.abandon_project(project=t.moon)
    reverse(t, t.last["number"])
    assert (t.view["projects"][t.moon]["waiting"], t.ann.read("closed_projects")) == (1, [])
    trouble = t.ann.raise_trouble(character=t.iris, text="Is theft love?")
    t.hg.award(kind="SELF-5", trouble=trouble)
    reverse(t, t.last["number"])
    assert (t[trouble]["text"], t[t.iris]["held"]) == ("Is theft love?", 0)
