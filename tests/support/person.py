"""A participant who uses the API."""

import json
import uuid

from tests.support import studies
from tests.support.servers import wait_for


class Person:
    """In the test's own process, which then also does the worker's part; or over HTTP, given a `site`."""

    def __init__(self, slug="study", site=None, **enrolment):
        self.request, self.work = (site.request, lambda: None) if site else (studies.request, studies.work)
        status, body = self.request("POST", f"/api/v1/studies/{slug}/enrol", {"consent": True, **enrolment})
        assert status == 201, body
        self.token, self.link, self.recovery_code = body["token"], body["link"], body["recovery_code"]

    def call(self, method, path, body=None):
        return self.request(method, f"/api/v1/{path}", body, self.token)

    @property
    def me(self):
        status, body = self.call("GET", "me")
        assert status == 200, body
        return body

    @property
    def chat(self):
        return self.me["conversations"][0]

    def send(self, text="Hello", key=None, position=1):
        chat = self.me["conversations"][position - 1]
        return self.call("POST", f"conversations/{chat['id']}/messages", {"text": text, "key": key or uuid.uuid4().hex})

    def settled(self, position=1):
        def unless_replying():
            self.work()  # each time, since an opening is only asked for when its step is first shown
            chat = self.me["conversations"][position - 1]
            return not chat["replying"] and chat

        return wait_for(unless_replying)

    def say(self, text="Hello", position=1):
        status, body = self.send(text, position=position)
        assert status == 202, body
        chat = self.settled(position)
        assert not chat["failed"]
        return chat["messages"][-1]["text"]

    def probe(self, text, position=1):
        """What the agent `tell` was given."""
        return json.loads(self.say(text, position))

    def answer(self, form=0, **answers):
        return self.call("PUT", f"forms/{self.me['forms'][form]['id']}", {"answers": answers})

    def advance(self):
        return self.call("POST", "me/advance", {"step": self.me["step"]})

    def fill_step(self, me=None):
        me = me or self.me
        chats = me["conversations"][:1] if me["round"] else me["conversations"]  # a round's sides share their turns
        talks = [(position, chat["turns_needed"]) for position, chat in enumerate(chats, start=1)]
        for position, turns in talks:
            for _ in range(turns):
                self.say(position=position)
        for form in (self.me if any(turns for _position, turns in talks) else me)["forms"]:
            missing = [question for question in form["questions"] if question["name"] not in form["answers"]]
            answers = {q["name"]: q["options"][0]["value"] if "options" in q else "Fine" for q in missing}
            assert self.call("PUT", f"forms/{form['id']}", {"answers": answers})[0] == 200

    def finish_step(self, me=None):
        """The next screen."""
        me = me or self.me
        self.fill_step(me)
        return self.go_on(me)

    def go_on(self, me):
        status, body = self.call("POST", "me/advance", {"step": me["step"]})
        assert status == 200, body
        return body

    def finish_session(self):
        """The screens that it went through."""
        seen, me = [], self.me
        while me["state"] == "active" and me["progress"]["session"] == (seen or [me])[0]["progress"]["session"]:
            seen.append(me)
            me = self.finish_step(me)
        return seen
