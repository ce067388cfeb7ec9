from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from evalsite.arguments import positive
from evalsite.management.base import EvalsiteCommand, find_study
from evalsite.supervisor import child_worker


class Command(EvalsiteCommand):
    help = "Send scripted pilot participants through a whole study, skipping the waits."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--participants", type=positive, default=2, metavar="N", help="default: 2")

    def handle(self, *args: Any, slug: str, participants: int, **options: Any) -> None:
        from tqdm import tqdm

        from agents.work import Queue
        from evalsite.studies.simulation import AgentFailed, simulate

        study = find_study(slug)
        worker = child_worker("--queue", Queue.SIMULATED)
        try:
            with (
                worker,
                tqdm(total=participants, desc="Simulated", unit="participant", mininterval=1, miniters=0) as bar,
            ):
                for state in simulate(study, participants):
                    bar.set_postfix(messages=state.messages, refresh=False)
                    bar.update(state.finished - bar.n)
        except AgentFailed as error:
            raise CommandError(str(error)) from None
        self.say(f"{participants} simulated participants finished. They are pilots, and answered at random.")
        self.say(f"For their rows: evalsite export {slug} --out DIR --include-pilot")
