import subprocess
import sys

from dealer_console.paths import bundled
from tests.installed import try_out
from tests.systems import WINDOWS


def test_a_wheel_from_the_sdist_and_a_git_install_each_work_from_another_folder(tmp_path):
    def run(*words):
        subprocess.run(words, check=True, cwd=tmp_path)

    # With no flags, `build` makes the sdist and then the wheel from it.
    run(sys.executable, "-m", "build", "--outdir", tmp_path, bundled())
    run(sys.executable, "-m", "venv", "venv")
    programs = tmp_path / "venv" / ("Scripts" if WINDOWS else "bin")
    [wheel] = tmp_path.glob("*.whl")
    for name, source in (("wheel", wheel), ("git", f"git+{bundled().as_uri()}")):
        run(programs / "pip", "install", "--quiet", "--no-compile", source)
        (tmp_path / name).mkdir()
        try_out(programs / "dealer-console", tmp_path / name)
        run(programs / "pip", "uninstall", "--quiet", "--yes", "dealer-console")
