"""The page installs no packages, so it needs no zipfile, tempfile, pathlib or shutil."""


class _Folder:
    def __str__(self):
        return "/lib/python3.13"


SITE_PACKAGES = DSO_DIR = _Folder()
