"""Speaks to the server that already holds a data folder, as a second `play` or `replay` must."""

from __future__ import annotations

import json
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from wartable.app.data_folder import ADDRESS_FILE, KEY_FILE, stored
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json

PATIENCE_SECONDS = 90


class RunningTable:
    """Raises ConnectionError while that server is starting or stopping."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self.address = stored(directory, ADDRESS_FILE)
        if not self.address:
            raise ConnectionError

    def ticket(self) -> str:
        return str(self._post("owner/ticket", {})["ticket"])

    def add_record(self, record: Json) -> str:
        """Gives the id of the game that it becomes."""
        return str(self._post("records", record)["id"])

    def _post(self, path: str, body: Json) -> Json:
        headers = {"Authorization": f"Bearer {stored(self._directory, KEY_FILE)}"}
        table = f"The table at {self.address}, which holds {self._directory},"
        connection = HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE_SECONDS)
        with closing(connection):
            try:
                connection.request("POST", f"/api/v1/{path}", json.dumps(body), headers)
                reply: Json = json.load(connection.getresponse())
            except ConnectionError:
                raise
            except (OSError, HTTPException, ValueError) as error:
                raise BadInputError(f"{table} does not answer. Stop it, and try again.") from error
        if reply.get("error") == "forbidden":
            raise BadInputError(f"{table} has another key than {KEY_FILE}. Stop it, and try again.")
        if "error" in reply:
            raise BadInputError(f"{table} refuses: {reply['message']}")
        return reply
