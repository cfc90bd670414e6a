import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement

from dealer_console.paths import bundled
from tests.installed import try_out


def needed_by(package, extras):
    """Every installed package that pip would bring with this one."""
    for wanted in map(Requirement, package.requires or ()):
        if not wanted.marker or any(
            wanted.marker.evaluate({"extra": one}) for one in {"", *extras}
        ):
            found = distribution(wanted.name)
            assert found.version in wanted.specifier, wanted
            yield found
            yield from needed_by(found, wanted.extras)


def lend(packages, site):
    """Lets another environment import these packages of this one's, and no others."""
    names = {one.name for one in packages}
    hidden = [
        module for module, holders in packages_distributions().items() if names.isdisjoint(holders)
    ]
    folders = {str(one.locate_file("")) for one in packages}
    hide = f"import sys; sys.modules.update(dict.fromkeys({hidden}))"
    (site / "lent.pth").write_text("\n".join([*folders, hide]), "utf-8")


def test_a_wheel_from_the_sdist_works_from_another_folder_with_only_what_it_asks_for(tmp_path):
    def run(*words):
        subprocess.run([sys.executable, "-m", *words], check=True, cwd=tmp_path)

    home = tmp_path / "venv"
    venv.create(home)
    places = sysconfig.get_paths("venv", {"base": str(home)})
    site, programs = Path(places["purelib"]), Path(places["scripts"])
    # With no flags, `build` makes the sdist and then the wheel from it.
    run("build", "--outdir", tmp_path, bundled())
    [wheel] = tmp_path.glob("*.whl")
    run("pip", "--python", home, "install", "--quiet", "--no-compile", "--no-deps", wheel)
    [installed] = Distribution.discover(path=[str(site)])
    lend([installed, *needed_by(installed, {"camera"})], site)
    (tmp_path / "elsewhere").mkdir()
    try_out(programs / "dealer-console", tmp_path / "elsewhere")
