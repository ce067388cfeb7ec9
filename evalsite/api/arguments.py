"""The types of the calls' arguments, and the tables that they may be given."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from evalsite.api.errors import BadInput

if TYPE_CHECKING:
    from annotations.files.tables import UserFile

FRAME = "data frame"  # what messages and a report call one


def _known_encoding(name: str) -> str:
    from annotations.files.encoding import known_encoding

    return known_encoding(name)


Count = Annotated[int, Field(ge=1)]
Amount = Annotated[float, Field(ge=0, le=1e9)]
Points = Annotated[float, Field(ge=-1e6, le=1e6)]
Margin = Annotated[float, Field(ge=1e-6, le=1e6)]
Encoding = Annotated[str, AfterValidator(_known_encoding)]
Label = Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, int | float) else value)]


def user_file(table: object, encoding: str | None = None) -> "UserFile":
    """A data frame is read as its records in JSON would be, so it gets a file's checks and keeps nested messages."""
    from annotations.files.tables import UserFile

    if isinstance(table, str | os.PathLike):
        return UserFile(Path(table), encoding)
    import pandas as pd

    if not isinstance(table, pd.DataFrame):
        raise BadInput(f"Give a pandas DataFrame or a path, not a {type(table).__name__}.")
    named = [name for name in table.index.names if name is not None and name not in table.columns]
    frame = table.reset_index(named) if named else table
    if frame.empty:
        raise BadInput(f"The {FRAME} is empty.")
    if not frame.columns.is_unique:
        raise BadInput(f"The {FRAME} has the column `{frame.columns[frame.columns.duplicated()][0]}` twice.")
    file = UserFile(Path(FRAME), "utf-8")
    try:
        records = frame.to_json(orient="records", double_precision=15, date_format="iso", default_handler=str)
    except (UnicodeError, OverflowError) as error:
        raise BadInput(f"The {FRAME} holds a value that cannot be read: {error}.") from None
    file.data = records.encode()
    return file
