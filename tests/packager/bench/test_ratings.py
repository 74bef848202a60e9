from packager.bench import ratings
from packager.cli import main


def test_skill_ranks_the_opponents_of_code_in_order(monkeypatch, capsys):
    monkeypatch.setattr(ratings, "PUZZLES", {"Code": ratings.PUZZLES["Code, boxes"]})
    assert main(["bench", "ratings", "--games", "20"]) == 0
    assert "in order" in capsys.readouterr().out

    monkeypatch.setattr(ratings, "COMPUTERS", ("master", "easy"))
    assert main(["bench", "ratings", "--games", "5"]) == 1
    assert "OUT OF ORDER" in capsys.readouterr().out
