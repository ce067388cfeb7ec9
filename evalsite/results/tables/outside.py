"""What joins participants to other sites' data: the parameters of their links, and their recruitment ids."""

from collections.abc import Iterator
from functools import partial

from evalsite.results.tables.base import Participants, Row, Table, select
from evalsite.studies.models import Study
from evalsite.studies.participation import external_ids, link_parameters

IDS = "ids"
LOOKUPS = ("external_id", "link_parameters")  # what `link_cells` needs of a participant
_PREFIX = "link_"
_SHORTEST_ID = 6  # a shorter one could be part of a value by chance


def link_columns(study: Study) -> dict[str, str]:
    """Those of every protocol, since an amendment may have dropped one."""
    protocols = study.protocols.defer("source", "changes").order_by("number")
    names = (name for protocol in protocols for name in link_parameters.names(protocol.spec))
    return {_PREFIX + name: f"The parameter `{name}` of the link by which they enrolled." for name in names}


def link_cells(row: Row) -> Row:
    """Only those that this participant has. One that repeats their recruitment id is left to the table `ids`."""
    own = row["external_id"].lower()
    return {
        _PREFIX + name: value
        for name, value in row["link_parameters"].items()
        if len(own) < _SHORTEST_ID or own not in external_ids.normalized(value).lower()
    }


def _fetch_ids(columns: list[str], participants: Participants) -> Iterator[Row]:
    for row in select(participants.exclude(external_id="").order_by("pk"), "", *LOOKUPS):
        yield row | {column: row["link_parameters"].get(column.removeprefix(_PREFIX)) for column in columns}


def ids_table(study: Study) -> Table:
    """It is exported only on request."""
    links = link_columns(study)
    columns = {"participant": "The pseudonymous id in the other tables.", "external_id": "The recruitment site's id."}
    description = "One row for everyone who has a recruitment id. It identifies people, so do not publish it."
    return Table(IDS, description, columns | links, partial(_fetch_ids, list(links)))
