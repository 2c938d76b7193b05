import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from lotcast_projects import export, markdown, transfer
from tests.projects.campaign import Campaign, Party, finish, refused

STORED = Path(__file__).with_name("stored")
HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "[a](javascript:alert(1)) ![b](http://x.test/b.png)",
    "# **big** _small_ `code` ~~gone~~ #",
    "1. first",
    "- - -",
    "> &amp; \\* <http://x.test> | a | b |",
    "    ``` ===",
]


def lived_in():
    t = Party()
    t.hg.configure(title="The Lantern Court", settings={"matches": "league"})
    t.give(t.moon, 31)
    t.speak("Ein Café für den Mond 🌙")
    t.hg.reverse(entry=t.speak("A slip of the tongue."), why="Wrong Project.")
    t.transform(t.jude, 2, split={t.moon: 4})
    t.bob.abandon_project(project=t.sea)
    t.ann.claim(kind="SELF-5", trouble=t.ann.raise_trouble(character=t.iris, text="Is theft love?"))
    t.hg.write_note(text="The Moon is in on it.")
    return t


def test_an_import_in_many_parts_gives_the_same_chronicle_and_play_goes_on(monkeypatch):
    monkeypatch.setattr(export, "RECORDS_PER_PAGE", 2)
    monkeypatch.setattr(transfer, "BYTES_PER_PART", 600)
    t, copy = lived_in(), Campaign()
    early = copy.join("Eve")
    exported = t.hg.export(notes=True)
    copy.hg.load(json.dumps(json.loads(exported), sort_keys=True))
    for part in "title", "settings", "characters", "projects", "troubles", "claims", "closed_projects":
        assert copy.view[part] == t.view[part]
    for name, arguments in ("story", {"project": t.moon}), ("closed_projects", {}), ("notes", {}):
        assert copy.hg.read(name, **arguments) == t.hg.read(name, **arguments) != []
    assert (copy.hg.view["you"]["role"], copy.view["members"][early.id]["name"]) == ("hg", "Eve")
    copy.hg.offer_seat(member=t.ann.id)
    ann = copy.join("Ann's phone", copy.hg.codes["seats"][t.ann.id])
    ann.spend_mp(character=t.iris, pool="aspect", amount=1)
    transformation = next(each for each in ann.read("ledger") if each["rule"] == "SELF-1")
    copy.hg.reverse(entry=transformation["number"], why="Never happened.")
    assert (copy[t.moon]["destiny"], copy[t.jude]["held"]) == (31, 0)


@pytest.mark.parametrize(
    ("damage", "saying"),
    [
        (lambda file: file["projects"][0].update(destiny=99), "99 destiny, but its entries add up to 35"),
        (lambda file: file["ledger"].pop(3), "entry 5 stands where entry 4 should"),
        (lambda file: file["ledger"].pop(), "entries"),
        (lambda file: file["characters"].pop(), "does not list"),
        (lambda file: file["troubles"].clear(), "does not list"),
        (lambda file: file["players"].append(file["players"][0]), "twice"),
        (lambda file: file["ledger"][3].update(kind="allocation"), "does not fit its kind"),
        (lambda file: file["ledger"][3].update(replay="javascript:alert(1)"), "$.ledger[3].replay"),
        (lambda file: file["ledger"][16].update(by="Two\nlines"), "line break - at `$.ledger[16].by`"),
        (lambda file: file["ledger"][3].update(kind="reversal", reverses=9), "an entry that it cannot"),
        (lambda file: file.update(last_id=2), "beyond last_id"),
        (lambda file: file.update(version=3), "later release"),
        (lambda file: file.pop("format"), "not a chronicle"),
    ],
)
def test_a_damaged_file_is_refused_with_its_fault_and_leaves_no_trace(damage, saying, monkeypatch):
    monkeypatch.setattr(transfer, "RECORDS_PER_PART", 5)
    exported, copy = (STORED / "export-1.json").read_bytes(), Campaign()
    damaged = json.loads(exported)
    damage(damaged)
    with refused("illegal", saying):
        copy.hg.load(json.dumps(damaged))
    assert (copy.view["characters"], len(copy.hg.read("ledger")), copy.hg.read("notes")) == ({}, 1, [])
    copy.hg.load(exported)
    assert len(copy.hg.read("notes")) == 1
    with refused("illegal", "already has characters"):
        copy.hg.load(exported)


def test_an_import_keeps_the_hgs_name_and_adds_to_their_notes():
    copy = Campaign()
    copy.hg.rename_player(name="Guest 289")
    copy.hg.write_note(text="Ask Ann for the file.")
    copy.hg.load(lived_in().hg.export(notes=True))
    assert (copy.view["members"][copy.hg.id]["name"], len(copy.hg.read("notes"))) == ("Hana", 2)


def test_an_export_is_of_one_moment(t):
    page = finish(t.ann.query("export", format="json"))
    t.give(t.moon, 1)
    with refused("late"):
        finish(t.ann.query("export", format="json", cursor=page["next"]))


def render(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)


@pytest.mark.parametrize("text", HOSTILE)
def test_markdown_renders_typed_text_as_itself(text):
    _, inline, _ = render(markdown.plain(text))
    assert [(each.type, each.content) for each in inline.children] == [("text", text.strip())]


def test_nothing_typed_anywhere_changes_the_markdowns_structure():
    def structure(line, paragraph):
        t = Campaign()
        t.hg.configure(title=line)
        t.hg.rename_player(name=line)
        character = t.hg.add_character(name=line, player=t.hg.add_player(name=line))
        project = t.hg.declare_project(character=character, title=line)
        t.hg.raise_trouble(character=character, text=line)
        questions = [{"question": line, "answer": paragraph}]
        t.hg.award(kind="SELF-1", character=character, why=paragraph, questions=questions)
        t.hg.set_project_opening(project=project, destiny=15)
        t.hg.allocate(character=character, split={project: 1})
        t.hg.agree_miracle(draft=t.hg.draft_miracle(project=project, wording=paragraph, summary=line))
        t.hg.write_note(text=paragraph)
        tokens = render(t.hg.export("markdown", notes=True))
        return [[each.type, *(child.type for child in each.children or [])] for each in tokens]

    harmless = structure("a", "a\nb")
    for text in HOSTILE:
        assert structure(text, f"{text}\n\n{text}") == harmless, text


def test_the_markdown_tells_the_story():
    text = lived_in().spectator.export("markdown")
    for part in "# The Lantern Court", "> Hear me. Ein Café", "Status: abandoned", "Jude: +10 Destiny held":
        assert part in text
    assert "Toward the next: 5 of 15 Destiny, with 1 advancement waiting" in text
    assert "in on it" not in text and "> Hear me. A slip" not in text
