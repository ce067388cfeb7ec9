import logging

from agents import queue
from agents.errors import describe
from agents.models import MemoryJob, Reply

logger = logging.getLogger(__name__)


def record_failure(row: Reply | MemoryJob, error: Exception) -> None:
    text = describe(error)
    logger.warning("%s %s failed. %s", type(row).__name__, row, text)
    queue.fail(queue.held(row), text)
