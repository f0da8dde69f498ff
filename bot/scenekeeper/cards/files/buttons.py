"""The controls under previews and confirmations. An `upload` is a file that waits in the store."""

from ..control import Control


class Cancel(Control):
    CODE = "file.cancel"
    ANYWHERE = True

    upload: int = 0
    staged: int = 0


class ImportCharacter(Control):
    CODE = "file.character"
    ONCE = True

    upload: int
    revision: int
    name: str = ""


class ImportCampaign(Control):
    CODE = "file.campaign"

    staged: int
    last_action: int


class DeleteCampaign(Control):
    CODE = "campaign.delete"

    last_action: int


class RevealSeed(Control):
    CODE = "campaign.reveal"
    ONCE = True

    hash_start: str


class ReplacePack(Control):
    CODE = "pack.replace"
    ONCE = True

    upload: int
    pack: int


class OpenPacks(Control):
    CODE = "packs"

    page: int = 0


class RemovePack(Control):
    CODE = "pack.remove"

    pack: int


class DeleteMyData(Control):
    CODE = "privacy.delete"
    ANYWHERE = True
