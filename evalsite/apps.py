from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "evalsite"

    def ready(self) -> None:
        # Tasks are declared with shared_task, which publishes through the default Celery app.
        from evalsite.celery import app

        app.set_default()
