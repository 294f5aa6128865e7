"""Unpack the fonts of a list of Debian and npm packages, into a folder for each package.

fonts.txt lists those to train on, and held-out-fonts.txt those that only the benchmark draws in.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path


def download(package: str, folder: Path) -> None:
    from_npm = package.startswith("@")
    target = folder / (package.split("/")[1].split("@")[0] if from_npm else package)
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        fetch = ("npm", "pack", "--silent") if from_npm else ("apt-get", "download")
        subprocess.run((*fetch, package), cwd=scratch, check=True)
        [archive] = Path(scratch).iterdir()
        unpack = ("tar", "xzf", archive, "-C") if from_npm else ("dpkg", "-x", archive)
        subprocess.run((*unpack, target), check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="a file with one package to a line")
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    for package in options.packages.read_text("utf-8").split():
        download(package, options.folder)


if __name__ == "__main__":
    main()
