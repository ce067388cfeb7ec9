"""Rating studies with a judge, whose model is a mock server."""

import json

from evalsite.studies.judging.running import run_judges
from tests.support.rating import load_rating, rate, replies
from tests.support.studies import tables

ERRORS = {"text": "Mark each mistake.", "type": "spans", "options": ["Wrong", "Rude"], "required": False}


def says(reason="It fits.", **answers):
    return json.dumps({"reason": reason, "answers": answers})


def item_in(request):
    return json.loads(request["messages"][-1]["content"])


def load_judged(server, rows=None, step=None, judge=None, model=None, **keys):
    judges = {"strict": {"model": server.model(**model or {}), "instructions": "Be strict.", **(judge or {})}}
    files = {"items": rows or replies(4)}
    return load_rating(rate(**{"judges": ["strict"]} | (step or {})), files=files, judges=judges, **keys)


def judged(study):
    """Its tables, once its judges have finished."""
    run_judges(study)
    return tables(study)
