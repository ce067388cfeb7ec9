import logging

from celery import current_app

logger = logging.getLogger(__name__)


def wake_worker(queue: str) -> None:
    try:
        current_app.send_task("agents.tasks.work", args=[str(queue)], queue=str(queue), retry=False, ignore_result=True)
    except Exception as error:
        # Whatever the broker raises, the row is committed and a sweep will find it.
        logger.warning("Could not reach the broker: %s", error)
