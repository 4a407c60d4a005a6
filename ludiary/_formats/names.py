"""What a file's name tells, in a folder or in a zip."""

SCAN_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".tif", ".tiff", ".jp2", ".bmp", ".heic", ".pdf")


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that systems and editors leave about."""
    if name in (".", ".."):
        return False
    return (
        name.startswith((".", "~$")) or name.endswith("~") or name.lower() in ("thumbs.db", "desktop.ini", "__macosx")
    )
