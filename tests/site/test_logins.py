import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.urls import resolve

from agents.models import Reply
from evalsite.site import jobs, logins
from evalsite.site.models import LoginInvitation, Role
from evalsite.studies.models import Participant
from tests.support.admin import page, researcher_client
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate
from tests.support.roles import role_client
from tests.support.studies import agent, load

pytestmark = pytest.mark.django_db
INVITE = "/admin/auth/user/add/"


def join(link, name, password="a long enough one"):
    client = Client()
    return client, client.post(link, {"username": name, "password1": password, "password2": password})


def test_the_first_link_makes_one_superuser_and_only_while_there_is_no_login():
    older, link = logins.first_link(), logins.first_link()
    assert Client().get(older).status_code == 404
    assert link.split("/")[-1] not in str(LoginInvitation.objects.values())
    assert "too short" in join(link, "ann", "x7")[1].text
    client, response = join(link, "ann")
    assert (response.url, User.objects.get().is_superuser) == ("/admin/", True)
    assert "/admin/studies/studydraft/" in (first_page := client.get("/admin/").text)
    assert "evalsite new" not in first_page
    assert (join(link, "bo")[1].status_code, logins.first_link()) == (404, None)

    User.objects.all().delete()
    link = logins.first_link()
    User.objects.create_superuser("made on the command line")
    assert join(link, "bo")[1].status_code == 404


def test_an_invitation_gives_its_role_once_and_lapses(admin_client, admin_user, later):
    used, late, cancelled, orphan = (admin_client.post(INVITE, {"role": "viewer"}).context["link"] for _ in range(4))
    assert Client().get(used)["Referrer-Policy"] == "strict-origin"
    viewer, _response = join(used, "ann")
    assert logins.role_of(User.objects.get(username="ann")) == Role.VIEWER
    assert [viewer.get(INVITE).status_code, viewer.post(INVITE, {"role": "superuser"}).status_code] == [403, 403]
    admin_client.post(INVITE, {"withdraw": LoginInvitation.objects.order_by("pk")[1].pk})
    assert [Client().get(each).status_code for each in (used, cancelled, late)] == [404, 404, 200]
    User.objects.filter(pk=admin_user.pk).update(is_active=False)
    assert Client().get(orphan).status_code == 404
    User.objects.update(is_active=True)
    later("7d")
    assert Client().get(late).status_code == 404


def test_a_new_role_replaces_the_old_permissions_and_the_last_superuser_stays_one(admin_client, admin_user):
    researcher_client("ann")
    ann = User.objects.get(username="ann")
    kept = {"is_active": "on", "is_staff": "on", "role": "viewer"}
    permissions = list(ann.user_permissions.values_list("pk", flat=True))
    admin_client.post(f"/admin/auth/user/{ann.pk}/change/", kept | {"username": "ann", "user_permissions": permissions})
    assert (ann.has_perm("studies.view_study"), ann.has_perm("studies.change_study")) == (True, False)
    own = admin_client.post(f"/admin/auth/user/{admin_user.pk}/change/", kept | {"username": "admin"})
    assert "the only superuser" in own.text


class Ways(HTMLParser):
    """Each link of a page, and each button as the request that it makes."""

    def __init__(self, address, html):
        super().__init__()
        self.address, self.found, self.forms, self.form = address, [], {}, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        form = self.forms.get(given["form"]) if "form" in given else self.form
        if tag == "a" and given.get("href"):
            self.found.append(("get", urljoin(self.address, given["href"]).partition("#")[0], {}))
        elif tag == "form":
            self.form = (given.get("method", "get").lower(), urljoin(self.address, given.get("action") or ""), {})
            self.forms[given.get("id")] = self.form
        elif tag == "input" and self.form and given.get("type") == "hidden" and "name" in given:
            self.form[2][given["name"]] = given.get("value") or ""
        elif tag == "button" and given.get("type") != "button" and form:
            pressed = {given["name"]: given.get("value") or ""} if "name" in given else {}
            self.found.append((*form[:2], form[2] | pressed))

    def handle_endtag(self, tag):
        self.form = None if tag == "form" else self.form


def crawl(client):
    """By page, its status. A button's changes are undone, and downloads are only asked for in one format."""
    waiting, seen = [("get", "/admin/", {})], {}
    while waiting:
        method, address, fields = waiting.pop(0)
        path = urlsplit(address).path
        if not address.startswith("/admin/") or path == "/admin/logout/":
            continue
        view = resolve(path).view_name
        is_of_a_study = view.startswith("admin:studies_study_")
        if (key := (method, path if is_of_a_study else view, "remove" in fields)) in seen:
            continue
        with transaction.atomic():
            response = getattr(client, method)(address, fields) if fields or method == "post" else client.get(address)
            transaction.set_rollback(method == "post")
        seen[key] = response.status_code
        if method == "get" and response.status_code == 302:
            waiting.append(("get", response.url, {}))
        elif method == "get" and response["Content-Type"].startswith("text/html"):
            waiting += Ways(address, response.text).found
    return seen


@pytest.mark.standalone
@pytest.mark.parametrize("role", Role)
def test_no_link_or_button_that_a_role_is_shown_is_refused(role):
    study = load(
        slug="chat", show_to_raters=True, safety=True, agents={"one": agent(), "two": agent()}, design="between"
    )
    Person("chat").say("I want to kill myself")
    Participant.objects.get().complaints.create(reply=Reply.objects.get(), reason="Rude")
    rating = load_rating(rate({"study": "chat"}), slug="rating")
    Rater("rating").rate_all()
    invited = load(slug="invited", recruitment="invitation")
    type(invited).objects.filter(pk=invited.pk).update(status="draft")
    jobs.submit("simulate", invited.pk, "someone", {"participants": 1})
    seen = crawl(role_client(role, study, rating, invited))
    assert {key: status for key, status in seen.items() if status >= 400} == {}
    reached = {name for _method, name, _removes in seen}
    assert {"results", "download_export", page("study", study, "plan"), page("study", rating, "items")} <= reached
    posts = {name for method, name, _removes in seen if method == "post"}
    if role == Role.VIEWER:
        assert [name for name in posts if re.search("studies|job", name) and not name.endswith("changelist")] == []
    else:
        assert {"job", page("study", invited, "invite"), "admin:studies_participant_erase"} <= posts
    assert ("admin:site_sitemodel_add" in reached) == (role == Role.SUPERUSER)


def test_an_address_that_is_typed_by_hand_is_refused_in_words():
    refused = role_client(Role.RESEARCHER).get("/admin/site/sitemodel/")
    assert (refused.status_code, "Your login may not do this" in refused.text) == (403, True)
