import pytest

from packager.cli import main
from packager.tables import mass_pair_training


def test_pairs_are_trained_alike_each_time_and_the_shipped_ones_are_checked(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(mass_pair_training, "_MOST_ROUNDS", 20)
    for folder in "ab":
        assert main(["tables", "mass", "--pairs", "4in6", "--out", str(tmp_path / folder)]) == 0
    first, second = (path.read_bytes() for path in tmp_path.glob("*/mass-4in6-pairs.bin"))
    assert first == second
    assert main(["tables", "mass", "--pairs", "4in6", "--check", "--level", "2"]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split()[:4] == ["6", "4", "2", "20"]


@pytest.mark.parametrize("words", [["--compare"], ["--level", "2"]])
def test_options_that_pairs_cannot_take_are_refused(words, capsys):
    assert main(["tables", "mass", "--pairs", "4in6", *words]) != 0
    assert "--pairs takes no" in capsys.readouterr().err
