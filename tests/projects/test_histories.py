"""Random histories, in which anyone tries anything."""

import json
from collections import Counter
from random import Random

import jsonschema
import pytest

from lotcast_projects.commands import COMMANDS
from lotcast_protocol.errors import Code, Refused
from tests.projects.campaign import Campaign, Party

POOLS = ("aspect", "domain", "persona", "treasure")
DESTINY = {"AWARD-1": 10, "AWARD-2": 5, "AWARD-3": 3, "AWARD-4": 2}
DESTINY |= {"SELF-1": 10, "SELF-3": 5, "SELF-4": 3, "SELF-5": 2, "SELF-6": 0}
MOST_MP = {"AWARD-1": 5, "AWARD-2": 3, "AWARD-3": 1, "SELF-1": 5, "SELF-3": 3}
SWITCHES = ("carry_over", "closed_projects_earn", "hold_destiny", "struggle_needed", "refill", "keep_surplus")
HG = "the HG alone"


def moves(t, rng, projects):
    """Each command with random arguments, and who besides the HG may send it, worked out from the view."""
    view = t.view

    def pick(among, missing="x9"):
        return rng.choice(list(among) or [missing])

    def player_of(character):
        return {view["characters"].get(character, {}).get("player")}

    member, character, project = pick(view["members"]), pick(view["characters"]), pick(projects)
    trouble, claim = pick(view["troubles"]), pick(view["claims"])
    troubled = view["troubles"].get(trouble, {}).get("character")
    claimed = view["claims"].get(claim, {"terms": {}})
    owner = view["projects"].get(project, {}).get("owner") or t[project]["owner"]
    draft = pick(each["draft"]["id"] for each in view["projects"].values() if each["draft"])
    drafter = next(
        (each["owner"] for each in view["projects"].values() if (each["draft"] or {}).get("id") == draft),
        None,
    )
    pool, small, once = pick(POOLS), rng.randint(0, 4), str(rng.random())
    split = {pick(projects): rng.randint(0, 4) for _ in range(2)}
    kind = pick(DESTINY)
    terms, claimants = {"kind": kind, "once": once}, player_of(character)
    if kind.startswith("AWARD"):
        terms |= {"project": project, "mp": {character: rng.randint(0, 2)}}
        claimants |= player_of(owner)
    elif kind == "SELF-1":
        terms |= {"character": character, "mp": {character: small}, "split": split}
    else:
        terms, claimants = terms | {"trouble": trouble}, player_of(troubled)
    answerer = player_of(claimed["terms"].get("character"))
    adjustment = {"subject": pick([project, character]), "amount": rng.randint(-5, 15), "once": once}
    own, reason = player_of(character), {"why": "Because."}
    miracle = {"project": project, "wording": "So.", "summary": once}
    answered = {"questions": [{"question": "Why?", "answer": "So."}]}
    return [
        (1, "configure", {"settings": {pick(SWITCHES): rng.random() < 0.5}}, HG),
        (1, "write_note", {"text": "A secret."}, HG),
        (1, "delete_note", {"note": "1-1"}, HG),
        (1, "add_player", {"name": "Di"}, HG),
        (1, "rename_player", {"member": member, "name": once}, {member}),
        (0.3, "remove_player", {"member": member}, HG),
        (1, "hand_over", {"member": member}, HG),
        (1, "offer_seat", {"member": member}, HG),
        (1, "renew_invitations", {}, HG),
        (1, "set_listed", {"listed": True}, HG),
        (1, "renew_recovery_code", {}, HG),
        (1, "add_character", {"name": "Kit", "player": member}, {member}),
        (1, "edit_character", {"character": character, "player": member}, own & {member}),
        (4, "place_mp", {"character": character, "pools": {pool: 1}}, own),
        (4, "spend_mp", {"character": character, "pool": pool, "amount": small + 1}, own),
        (8, "allocate", {"character": character, "split": split}, own),
        (1, "declare_project", {"character": character, "title": "How I tried"}, own),
        (1, "edit_project", {"project": project, "title": once}, player_of(owner)),
        (6, "draft_miracle", miracle, player_of(owner)),
        (1, "withdraw_miracle", {"draft": draft}, player_of(drafter)),
        (1, "return_miracle", {"draft": draft, "reply": "Again."}, HG),
        (5, "agree_miracle", {"draft": draft}, HG),
        (0.5, "complete_project", {"project": project}, HG),
        (0.5, "abandon_project", {"project": project}, player_of(owner)),
        (14, "award", terms | answered, HG),
        (6, "claim", terms, claimants),
        (2, "ask_questions", {"claim": claim, "questions": ["Why?"]}, HG),
        (2, "answer_questions", {"claim": claim, "answers": {"Why?": "So."}}, answerer),
        (6, "approve", {"claim": claim}, HG),
        (1, "decline", {"claim": claim}, HG),
        (1, "withdraw", {"claim": claim}, {claimed.get("member")}),
        (4, "raise_trouble", {"character": character, "text": "Why?"}, own),
        (3, "mark_struggle", {"trouble": trouble}, HG),
        (2, "choose_trouble", {"trouble": trouble, "goes_on": small > 1}, player_of(troubled)),
        (1, "wind_down", {}, HG),
        (2, "end_story", {"story": view["story"]}, HG),
        (1, "set_character_opening", {"character": character, "pools": {pool: small}, "held": small}, HG),
        (1, "set_project_opening", {"project": project, "destiny": small, "advancements": 1}, HG),
        (3, "adjust", adjustment | reason, HG),
        (12, "reverse", {"entry": rng.randint(1, view["entries"])} | reason, HG),
        (1, "stake", {"match": once[2:], "character": character, "project": project}, own),
        (1, "drop_stake", {"stake": pick(view["stakes"])}, HG),
        (0.3, "begin_import", {"head": {}}, HG),
        (0.3, "import_part", {"list": "notes", "records": []}, HG),
        (0.3, "finish_import", {}, HG),
    ]


def net(entry, *accounts):
    return sum(each["amount"] for each in entry["postings"] if each["account"] in accounts)


def check_conservation(t, ledger):
    """Destiny and MP come only from a rule or the HG's word, and moving them makes none."""
    totals = Counter()
    for entry in ledger:
        destiny, mp = net(entry, "destiny", "held"), net(entry, "unplaced", *POOLS)
        if entry["kind"] == "award":
            assert destiny == DESTINY[entry["rule"]] and 0 <= mp <= MOST_MP.get(entry["rule"], 0)
        elif entry["kind"] in ("character", "spending", "refill"):
            assert destiny == 0
        elif entry["kind"] not in ("adjustment", "opening", "reversal"):
            assert (destiny, mp) == (0, 0)
        for each in entry["postings"]:
            totals[each["subject"], each["account"]] += each["amount"]
            assert totals[each["subject"], each["account"]] >= 0
    for character in t.view["characters"].values():
        for account in (*POOLS, "unplaced", "held"):
            assert character[account] == totals[character["id"], account]
    for project in [*t.view["projects"].values(), *t.spectator.read("closed_projects")]:
        for account in "destiny", "advancements":
            assert project[account] == totals[project["id"], account]


@pytest.mark.parametrize("seed", range(5))
def test_totals_are_conserved_and_nobody_acts_outside_their_role(seed):
    rng, t, done = Random(seed), Party(), Counter()
    projects = [t.moon, t.sea]
    assert {name for _, name, _, _ in moves(t, rng, projects)} == set(COMMANDS)
    for step in range(800):
        choices = moves(t, rng, projects)
        _, name, arguments, allowed = rng.choices(choices, [each[0] for each in choices])[0]
        seated = [each for each in t.people if each.view["you"]["member"]]
        hg = next(each for each in seated if each.id == t.view["hg"])
        person = hg if rng.random() < 0.5 else rng.choice(seated)
        in_role = person is hg or (allowed is not HG and person.id in allowed)
        before = t.runner.state
        try:
            t.send(person.seat, name, arguments)
        except Refused as refusal:
            assert refusal.code is not Code.FAULT, refusal.__cause__
            assert refusal.code is not Code.FORBIDDEN or not in_role or name == "withdraw", name
            assert t.runner.game.save() == before
        else:
            assert in_role, (name, arguments)
            done[name] += 1
        projects += [each for each in t.view["projects"] if each not in projects]
        if len(seated) < 3:
            t.join(f"Newcomer {step}")
        if step % 50 == 0:
            t.restart()
    assert all(done[name] for name in ("award", "approve", "allocate", "reverse", "end_story")), done
    ledger = t.spectator.read("ledger")[::-1]
    assert [each["number"] for each in ledger] == list(range(1, t.view["entries"] + 1))
    check_conservation(t, ledger)
    for person in t.people:
        assert person.seat in t.runner.table.absent or (
            person.view
            == json.loads(t.runner.snapshot(() if person.seat is None else (person.seat,)))["view"]
        )
        assert b"A secret" not in person.received
    jsonschema.validate(t.hg.view, t.kind.schemas()["view"])
    copy = Campaign()
    copy.hg.load(t.spectator.export())
    assert copy.spectator.read("ledger")[:0:-1] == ledger
    check_conservation(copy, ledger)
