"""During a blind analysis, no page of the admin lets a code be matched with an agent."""

import html
import io
import re
import zipfile
from datetime import timedelta
from urllib.parse import urljoin

import pytest
from django.db.models import Case, F, When
from django.utils import timezone

from agents.lib.refusals import Conflict
from agents.models import AgentVersion, Conversation, MemoryJob, Reply, Worker
from annotations.models import Item
from evalsite.studies.models import Participant, Partner
from evalsite.studies.research import controls
from tests.support.admin import page
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.results_page import computed
from tests.support.studies import agent, learner, load, rated, simulate_here, tables, work

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
AGENTS = {"plantedone": agent("parrot", flag_words=["telltale"]), "plantedtwo": learner("accumulate", "echo")}
NAMES = re.compile("planted|parrot|accumulate")
CHANGING = re.compile(r'(csrfmiddlewaretoken|name="key)" value="\w+"|nonce="[^"]*"|X-CSRFToken[^}]*')


def crawl(client, *starts):
    """By address, the text of every page that links lead to, and of every file in an archive."""
    found, waiting = {}, ["/admin/", *starts]
    while waiting:
        if (address := waiting.pop()) in found:
            continue
        response = client.get(address, follow=True)
        assert (address, response.status_code) == (address, 200)
        if response.streaming:
            archive = zipfile.ZipFile(io.BytesIO(response.getvalue()))
            found[address] = "".join(archive.read(name).decode() for name in archive.namelist())
            continue
        found[address] = CHANGING.sub("", response.text)
        links = (urljoin(address, html.unescape(link)) for link in re.findall(r'href="([^"#]+)', response.text))
        # A list's filters and orders only show its rows again, and in every combination.
        waiting += [link for link in links if re.match("/admin/(studies|results|payments)/[^?]*$", link)]
    return found


@pytest.fixture
def study(encoded, later):
    """Two people with one agent and three with the other, and everything that can go wrong with either."""
    study = load(rated(2), agents=AGENTS, design="between", blind_analysis=True)
    simulate_here(study, 2)
    for _ in range(5):
        person = Person()
        person.say("I like telltale signs")
        person.finish_session()
    work()
    live = Reply.objects.filter(message__conversation__chat__step__session__participant__pilot=False)
    one = live.filter(message__conversation__version__agent__name="plantedone")
    version = AgentVersion.objects.get(agent__name="plantedone")
    changed = version.agent.versions.create(number=2, data=version.data, original=version, served={"model": "secret"})
    one.update(error="secret is down", reasoning="secret", refused={"secret": None}, sent={"secret": 1})
    one.update(finish_reason="length", served_model="secret", served_version=changed)
    one.update(finished_at=F("requested_at") - timedelta(seconds=777.7))
    MemoryJob.objects.filter(lane__in=live.values("lane")).update(status="failed", error="secret is down")
    flagged = one.exclude(flags="").earliest("pk")
    flagged.message.conversation.chat.step.session.participant.complaints.create(
        reply=flagged, reason="A secret: plantedone"
    )
    troubles = {version.config.model.key: "error"}
    Worker.objects.create(name="worker", threads=1, busy=0, seen_at=timezone.now(), troubles=troubles)
    return study


def test_no_page_tells_which_arm_is_which_agent(admin_client, study):
    assert 'id="part-1"' in computed(admin_client).text
    shown = crawl(admin_client, "/admin/exports/study")
    people = [page("participant", row) for row in Participant.objects.filter(pilot=False)]
    assert {page("study", study), page("study", study, "log"), "/admin/results/study", *people} < set(shown)
    assert [address for address, text in shown.items() if "secret" in text] == []
    assert [address for address in (*people, "/admin/", "/admin/exports/study") if NAMES.search(shown[address])] == []
    assert not re.search("planted|777[.]7", shown["/admin/results/study"])
    told = ("is failing", "has changed the model", "1 in 20 or more")
    assert [text for text in told if text not in shown[page("study", study)]] == []

    # If the arms had had each other's agent, and more memory jobs, no page that names an agent would differ.
    one, two = AgentVersion.objects.filter(original=None).values_list("pk", flat=True)
    lanes = Partner.objects.filter(participant__pilot=False).values("memory__lane")
    for job in MemoryJob.objects.filter(lane__in=lanes):
        job.pk, job.status = None, "pending"
        job.save()
    for model in (Conversation, Partner, MemoryJob):
        rows = model.objects.filter(memory__lane__in=lanes)
        rows.update(version=Case(When(version=one, then=two), default=one))
    naming = [address for address, text in shown.items() if NAMES.search(text) or address == "/admin/"]
    assert page("study", study) in naming
    swapped = {address: CHANGING.sub("", admin_client.get(address, follow=True).text) for address in naming}
    assert [address for address in naming if swapped[address] != shown[address]] == []


def test_all_that_was_kept_back_is_shown_after_unblinding(admin_client, study):
    controls.unblind(study, "test")
    shown = admin_client.get(page("study", study)).text
    told = ("secret is down", "scripted.parrot of", "refused “secret”", "another model (secret)", "A secret")
    assert [text for text in told if text not in shown] == []
    person = Participant.objects.filter(pilot=False, partners__version__agent__name="plantedone").first()
    shown = admin_client.get(page("participant", person)).text
    assert [text for text in ("<pre>secret</pre>", "cut at the limit", "plantedone v1") if text not in shown] == []
    versions = admin_client.get(page("studyagent", person.partners.get().version.agent, "versions")).text
    assert "answered with another model" in versions


def test_a_rating_study_shows_no_item_under_its_agents_name(admin_client):
    items = [row | {"item": f"{row['agent']}-{row['item']}"} for row in replies(5)]
    study = load_rating(rate(), files={"items": items}, blind_analysis=True)
    simulate_here(study, 1)
    Rater().rate_all()
    study.events.create(action="withheld", detail=Item.objects.filter(pool__isnull=False).first().name)
    shown = crawl(admin_client)
    assert page("study", study, "items") in shown
    assert [address for address, text in shown.items() if "planted" in text] == []


def test_a_rating_study_is_blind_as_long_as_the_study_that_its_items_are_from(encoded):
    origin = load(slug="chat", agents=AGENTS, design="between", blind_analysis=True, show_to_raters=True)
    Person("chat").finish_session()
    study = load_rating(rate({"study": "chat"}))
    Rater().rate_all()
    assert "planted" not in str(tables(study))
    with pytest.raises(Conflict, match="Unblind that study first"):
        controls.unblind(study, "test")
    controls.unblind(origin, "test")
    assert "planted" in str(tables(study))
