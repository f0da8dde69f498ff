"""Making a download as 0.1.0 did, before files had pictures."""

from collections.abc import Iterable

from ..play.files.exporting import Download, DownloadWriter


def as_download(pieces: Iterable[str]) -> Download:
    return DownloadWriter().write(pieces)
