import ast
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter

import grimp

from dealer_console.paths import bundled


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under `TYPE_CHECKING` count too."""
    graph = grimp.build_graph("dealer_console", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_no_two_public_classes_share_a_name():
    names = Counter(
        node.name
        for path in bundled("dealer_console").rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_settling_a_hand_loads_neither_qt_nor_a_database():
    program = "import sys; from dealer_console.cli import main; main(['settle', '-']); "
    program += "print(*sys.modules)"
    hand = "game red-dog\nbet 1 10\ndeal 4 J 9\n"
    said = subprocess.check_output([sys.executable, "-c", program], input=hand, text=True).split()
    assert "dealer_console.games.red_dog.rules" in said
    assert not {"PySide6", "sqlalchemy", "dealer_console.games.brag.rules"} & set(said)
