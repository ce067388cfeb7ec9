"""Using the study editor as a browser does."""

from functools import cache
from html.parser import HTMLParser
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile

from evalsite.studies.editing import document, drafts
from evalsite.studies.models import Study, StudyDraft

DRAFTS = "/admin/studies/studydraft/"


class Fields(HTMLParser):
    """What a browser would send of a page's forms, with no button pressed."""

    def __init__(self, html):
        super().__init__()
        self.values, self.open = {}, None
        self.feed(html[html.index('class="es"') :])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "input" and given.get("type") != "file" and (given.get("type") != "checkbox" or "checked" in given):
            self.values[given["name"]] = (given.get("value") or "").replace("\n", "")
        elif tag in ("select", "textarea"):
            self.open = tag, given["name"]
        elif tag == "option" and self.open and ("selected" in given or self.open[1] not in self.values):
            self.values[self.open[1]] = given["value"]

    def handle_data(self, text):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]] = text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self.open = None if tag in ("select", "textarea") else self.open


class Next:
    """The page that a response leads to. It is fetched only if a test looks at it."""

    def __init__(self, client, response):
        assert response.status_code in (200, 302)
        self.fetch = cache(lambda: client.get(response.url, follow=True) if response.status_code == 302 else response)

    def __getattr__(self, name):
        return getattr(self.fetch(), name)


class Editor:
    """A part is asked for by its address, such as `agents/only`, or by a query."""

    def __init__(self, client, study=None, template=None, language="en"):
        if template:
            self.url = client.post(DRAFTS, {"template": f"{template} {language}"}).url
        else:
            self.url = client.get(f"{DRAFTS}add/?study={(study or Study.objects.get()).pk}").url
        self.client, self.draft = client, StudyDraft.objects.get(pk=self.url.split("/")[-3])

    def address(self, page, query=None):
        query = {"at": query} if isinstance(query, str) else query
        return self.url.replace("/change/", f"/{page}/") + (f"?{urlencode(query)}" if query else "")

    def get(self, page="change", query=None):
        return self.client.get(self.address(page, query), follow=True)

    def opened(self, page, query=None):
        return Fields(self.get(page, query).text).values

    def post(self, page, fields, query=None, opened=None):
        """`opened` are the fields of a page that was opened earlier."""
        sent = (opened or self.opened(page, query)) | fields
        return Next(self.client, self.client.post(self.address(page, query), sent))

    def edit(self, part, fields=None, opened=None):
        return self.post("part", fields or {}, part, opened)

    def add(self, listing, fields, kind="", **query):
        return self.edit({"at": listing, "new": kind, **query}, fields)

    def revision(self):
        return {":revision": drafts.latest(self.draft).number}

    def press(self, button, part=""):
        return self.post("act", {button: part}, opened=self.revision())

    def write(self, text, opened=None):
        return self.post("text", {"text": text}, opened=opened or self.revision())

    def upload(self, name, content):
        return self.client.post(self.address("files"), {"files": SimpleUploadedFile(name, content)})

    def preview(self, part, fields=None):
        return self.edit(part, {":preview": ""} | (fields or {}), self.revision()).text

    def changes(self):
        return [(each.kind, each.where, each.before, each.after) for each in self.get("review").context["changes"]]

    def save(self, *, amend=False):
        return self.post("review", {"save": ""} | ({"amend": "on"} if amend else {}), opened=self.revision())

    @property
    def text(self):
        return drafts.latest(self.draft).text

    @property
    def data(self):
        return document.read(self.text)


def marked(response):
    """The errors on a part's form, by their controls' names."""
    form = response.context["form"]
    return {each.name: each.errors for each in [*form.root.walk(), *filter(None, [form.name])] if each.errors}


def edit_agent(client, fields=None, name="only", *, amend=False):
    """In a new draft, which is then saved. Returns the text of the page that follows."""
    StudyDraft.objects.all().delete()
    editor = Editor(client)
    editor.edit(f"agents/{name}", fields)
    return editor.save(amend=amend).text
