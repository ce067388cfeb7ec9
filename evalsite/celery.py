from celery import Celery

app = Celery("evalsite", include=["agents.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
