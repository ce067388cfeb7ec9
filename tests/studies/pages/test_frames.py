"""A frame's pages, for a client that keeps no cookie."""

import json
import logging
import re

import pytest
from django.test import Client

from evalsite.runtime.logs import Formatter
from evalsite.studies.models import Participant
from tests.support.person import Person
from tests.support.studies import chat, load, source, store

pytestmark = [pytest.mark.django_db, pytest.mark.standalone]
SURVEY = "https://survey.example.org"


def get(address, **headers):
    return Client().get(address, headers={"Sec-Fetch-Dest": "iframe"} | headers)


def submit(address, origin="http://testserver", **fields):
    """The page's form, with its hidden fields."""
    hidden = dict(re.findall('type="hidden" name="([^"]+)" value="([^"]+)"', get(address).text))
    return Client(enforce_csrf_checks=True).post(address, hidden | fields, headers={"Origin": origin})


def join(slug="study", **fields):
    """The address of their current page."""
    return submit(get(f"/s/{slug}/").url, consent="yes", **fields).url.removesuffix("link")


def framers(response):
    allowed = re.search("frame-ancestors ([^;]+)", response.headers.get("Content-Security-Policy", ""))
    return None if response.headers.get("X-Frame-Options") == "DENY" else allowed[1]


def ending(response):
    found = re.search('id="ending" type="application/json">(.*?)</script>', response.text)
    return json.loads(found[1]) if found else None


def test_only_the_named_sites_may_frame_it_and_nothing_else_of_this_site(admin_client):
    load(embed_in=["HTTPS://Survey.example.org:443/"])
    load(slug="plain")
    home, outsider = join(), Person("plain")
    prefix, code = home.split("/p/")[0], Participant.objects.get(study__slug="plain")
    for address in ("/s/study/", "/s/study/back", home, f"{home}data", f"{home}nothing"):
        assert framers(get(address)) == SURVEY
    for address in ("/s/plain/", f"/r/{outsider.token}", "/f/plain/new/s/plain/", "/api/docs", "/admin/login/"):
        assert framers(get(address)) is None
    assert framers(admin_client.get("/admin/")) is None
    for page in ("/admin/", "/api/v1/me", "/s/plain/", "/s/plain/back", f"/r/{outsider.token}"):
        assert admin_client.get(prefix + page).status_code == 404
    assert get(f"/f/study/{outsider.token}/p/{code}/").status_code == 403
    store(source(), amend=True)
    assert framers(get(home)) is None


def test_a_form_from_another_site_is_refused_and_a_repeated_one_is_one_enrolment():
    load(embed_in=[SURVEY])
    assert submit(get("/s/study/").url, origin=SURVEY, consent="yes").status_code == 403
    homes = [join(enrolment_key="same") for _ in range(2)]
    assert Participant.objects.count() == 1
    assert all(get(home).status_code == 200 for home in homes)
    assert not get(homes[0]).cookies


def test_leaving_revokes_the_address_in_the_history_but_not_the_private_link():
    load(embed_in=[SURVEY])
    home = join()
    ticket, link = home.split("/")[3], re.search('value="(http://testserver/r/[^"]+)"', get(f"{home}link").text)[1]
    assert ticket not in link
    assert get(home)["Referrer-Policy"] == "strict-origin"
    assert ticket not in Formatter().format(logging.makeLogRecord({"msg": f"Forbidden: {home}"}))
    submit(f"{home}leave")
    assert get(home).status_code == 403
    assert get(submit(get(link).url).url).status_code == 200


def test_the_survey_hears_of_each_session_s_end_and_of_no_beginning(later):
    read = {"steps": [{"instructions": "Read this."}]}
    load(sessions=[read, read | {"completion": "C2"}, read | {"opens_after": "1d"}], embed_in=SURVEY, debrief="Why.")
    home, heard = join(), []

    def go_on():
        hidden = dict(re.findall('type="hidden" name="([^"]+)" value="([^"]+)"', get(home).text))
        Client().post(f"{home}advance", hidden)

    for act in (lambda: None, go_on, go_on, lambda: later("2d"), go_on):
        act()
        message = ending(get(home))
        heard.append(message and (message["state"], message["session"], message["code"], message["debrief"]))
    assert heard == [None, ("active", 1, None, False), ("waiting", 2, "C2", False), None, ("finished", 3, None, True)]
    assert ending(get(f"{home}data")) is None
    assert ending(submit(f"{home}data", action="erase", sure="on"))["state"] == "erased"


def test_the_survey_hears_of_someone_who_declines_or_finds_no_place():
    load(chat(), embed_in=[SURVEY], participants=1)
    door = get("/s/study/").url
    assert ending(get(door)) is None
    assert ending(submit(door, consent="no"))["state"] == "no_consent"
    join()
    assert ending(get(door))["state"] == "refused"
