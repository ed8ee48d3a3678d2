"""Maps three folders into one package, and fetches the browser assets that a wheel carries."""

import shutil
import subprocess

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py


class BuildWithAssets(build_py):
    def run(self) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(
                "Building playaids from source needs npm, to fetch its fonts and Pyodide. "
                "Install Node.js 18 or later with npm, or install a playaids wheel instead."
            )
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], check=True)
        subprocess.run([npm, "run", "vendor"], check=True)
        super().run()


setup(
    cmdclass={"build_py": BuildWithAssets},
    packages=[*find_packages("builder"), "playaids.games", "playaids.templates"],
    package_dir={
        "playaids": "builder/playaids",
        "playaids.games": "content",
        "playaids.templates": "templates",
    },
)
