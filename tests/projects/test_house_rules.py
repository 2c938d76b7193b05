from lotcast import hookimpl
from lotcast_projects import AwardKind, HouseRule, plugin
from lotcast_protocol.errors import Code, Refused
from tests.projects.campaign import Party, refused
from tests.support.hosting import only


class House:
    def __init__(self, *rules, kinds=()):
        self.rules, self.kinds = rules, kinds

    @hookimpl
    def projects_award_kinds(self):
        return self.kinds

    @hookimpl
    def projects_house_rules(self):
        return self.rules


def table(*rules, kinds=(), **settings):
    return Party(only(projects=plugin, house=House(*rules, kinds=kinds)), **settings)


async def bitter_lessons(award, referee):
    if award.kind.id == "AWARD-2":
        award.destiny += 2


def test_a_plugin_adds_a_kind_of_award():
    t = table(kinds=[AwardKind("FEAST", "Cooked for the table", 1, min_mp=1, max_mp=2)])
    with refused("illegal", "1 to 2 MP"):
        t.hg.award(kind="FEAST", project=t.moon, mp={t.iris: 0})
    t.hg.approve(claim=t.ann.claim(kind="FEAST", project=t.moon, mp={t.iris: 2}))
    assert (t[t.moon]["destiny"], t.last["rule"], t.view["kinds"]["FEAST"]["max_mp"]) == (1, "FEAST", 2)


def test_a_rule_changes_an_award_before_it_lands_until_the_table_turns_it_off():
    t = table(HouseRule("bitter", "Bitter lessons", "before", bitter_lessons))
    t.hg.award(kind="AWARD-2", project=t.moon)
    assert (t[t.moon]["destiny"], "Changed by: Bitter lessons" in t.last["text"]) == (7, True)
    t.hg.configure(settings={"house_rules": {"bitter": False}})
    t.hg.award(kind="AWARD-2", project=t.moon)
    assert t[t.moon]["destiny"] == 12


def test_replacements_come_first_and_followers_wait_in_the_queue():
    async def nothing_is_trivial(award, referee):
        if award.kind.id == "AWARD-4":
            award.replaced = True
            await referee.grant("AWARD-2", "It mattered.", project=award.project)

    async def owners_share(award, referee):
        if award.project:
            await referee.grant("SHARE", "Her Project grew.", character=referee.owner(award.project))

    t = table(
        HouseRule("share", "Owner's share", "after", owners_share),
        HouseRule("bitter", "Bitter lessons", "before", bitter_lessons),
        HouseRule("grave", "Nothing is trivial", "instead", nothing_is_trivial),
        kinds=[AwardKind("SHARE", "The owner's share", 1, scope="character", automatic=True)],
    )
    t.hg.award(kind="AWARD-4", project=t.moon)
    assert [each["rule"] for each in t.hg.read("ledger")[2::-1]] == ["AWARD-2", "AWARD-4", "SHARE"]
    assert (t[t.moon]["destiny"], t[t.iris]["held"]) == (7, 1)


def test_a_rule_that_fails_or_refuses_changes_nothing():
    async def meddle(award, referee):
        if award.kind.id == "AWARD-1":
            raise Refused(Code.ILLEGAL, "No revelations in Story 1.")
        award.destiny = -1

    t = table(HouseRule("meddle", "Meddling", "after", meddle))
    before = dict(t.documents)
    with refused("illegal", "No revelations"):
        t.hg.award(kind="AWARD-1", project=t.moon)
    with refused("fault"):
        t.hg.award(kind="AWARD-2", project=t.moon)
    assert t.documents == before
    t.give(t.moon, 1)
    assert t[t.moon]["destiny"] == 1


def test_an_entry_that_could_not_be_loaded_again_is_never_stored():
    async def ramble(award, referee):
        award.why = "and so on " * 1_000

    t = table(HouseRule("ramble", "Rambling", "before", ramble))
    with refused("fault"):
        t.hg.award(kind="AWARD-4", project=t.moon)
    t.restart()
    assert t.hg.read("ledger")[0]["kind"] == "project"


def test_a_plugin_that_repeats_an_id_is_left_out():
    house = House(HouseRule("b", "B", "before", bitter_lessons), kinds=[AwardKind("AWARD-1", "Mine", 99)])
    plugins = only(projects=plugin, house=house)
    view = Party(plugins).view
    assert (view["kinds"]["AWARD-1"]["destiny"], view["house_rules"]) == (10, {})
    assert "repeats the id" in plugins.info["house"].error
