"""Where the Tales being played are kept: a JSON file for each."""

import re
from pathlib import Path

from pydantic import ValidationError

from wartable.app.tales.campaign import Campaign
from wartable.formats.atomic import write_atomically
from wartable.kernel.errors import BadInputError, DamagedRecordError

_ID = re.compile(r"[0-9a-f]{16}")


class MissingTaleError(BadInputError):
    def __init__(self) -> None:
        super().__init__("There is no such Tale. It may have been deleted.")


class TaleStore:
    def __init__(self, directory: Path) -> None:
        self._folder = directory / "tales"

    def ids(self) -> list[str]:
        """The last to be played comes first."""
        files = [path for path in self._folder.glob("*.json") if _ID.fullmatch(path.stem)]
        return [path.stem for path in sorted(files, key=lambda path: -path.lstat().st_mtime_ns)]

    def load(self, campaign_id: str) -> Campaign:
        path = self._path(campaign_id)
        try:
            campaign = Campaign.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            raise MissingTaleError from None
        except OSError as error:
            raise DamagedRecordError(f"{path.name} cannot be read: {error.strerror}.") from None
        except ValidationError as invalid:
            is_newer = any(error["loc"] == ("format",) for error in invalid.errors())
            cause = "was made by a newer Wartable" if is_newer else "is damaged"
            raise DamagedRecordError(f"The Tale in {path.name} {cause}. It is untouched.") from None
        # A copy of a Tale's file is a Tale of its own.
        campaign.id = campaign_id
        return campaign

    def keep(self, campaign: Campaign) -> None:
        campaign.revision += 1
        self._folder.mkdir(mode=0o700, exist_ok=True)
        write_atomically(self._path(campaign.id), campaign.model_dump_json())

    def delete(self, campaign_id: str) -> None:
        self._path(campaign_id).unlink(missing_ok=True)

    def _path(self, campaign_id: str) -> Path:
        if not _ID.fullmatch(campaign_id):
            raise MissingTaleError
        return self._folder / f"{campaign_id}.json"
