"""The items that go to people."""

from collections import Counter

import pytest

from agents.lib.refusals import Conflict
from annotations.files.tables import UserFile
from evalsite.studies.rating import added_items
from tests.support.rating import Rater, as_csv, load_rating, rate, replies
from tests.support.studies import tables

pytestmark = pytest.mark.django_db

ITEMS = [*replies(21, ["common"]), *replies(7, ["rare"], "r"), *replies(2, ["few"], "f")]


def load_sampled(size, **keys):
    return load_rating(rate(human_sample=size, raters_per_item=1), files={"items": ITEMS}, **keys)


def sampled(study, draw=1):
    return [row for row in tables(study)["sample"] if row["sampled"] and row["draw"] == draw]


def test_people_get_as_many_of_each_agent_as_it_has_and_the_chances_are_exported():
    study = load_sampled(8)
    Rater().rate_all()
    chosen = sampled(study)
    assert Counter((row["agent"], row["chance"]) for row in chosen) == {
        ("common", 3 / 21): 3,
        ("rare", 3 / 7): 3,
        ("few", 1): 2,
    }
    assert sorted(row["item"] for row in tables(study)["ratings"]) == sorted(row["item"] for row in chosen)


def test_added_items_have_chances_of_their_own_and_change_no_others(tmp_path):
    study, rater = load_sampled(8), Rater()
    rater.rate_all()
    before = sampled(study)
    (tmp_path / "more.csv").write_text(as_csv([*replies(21, ["common"], "new"), *replies(1, ["late"], "late")]))
    added_items.add(study, UserFile(tmp_path / "more.csv"), "test")
    added = sampled(study, 2)
    assert sampled(study) == before
    assert Counter((row["agent"], row["chance"]) for row in added) == {("common", 1 / 21): 1, ("late", 1): 1}
    assert len(Rater().rate_all()) == 2


def test_with_raters_a_sample_can_grow_around_the_old_one_and_cannot_shrink():
    study = load_sampled(6)
    Rater().rate()
    before = {row["item"] for row in sampled(study)}
    after = {row["item"] for row in sampled(load_sampled(12, amend=True))}
    assert (before < after, len(after)) == (True, 12)
    with pytest.raises(Conflict, match="not shrink"):
        load_sampled(6, amend=True)
