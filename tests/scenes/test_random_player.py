import pytest

from tests.random_player import RandomPlayer


@pytest.mark.parametrize("seed", range(3))
def test_no_exception_no_illegal_state_and_no_leaked_secret(seed):
    player = RandomPlayer(seed)
    player.play(3000)
    assert len(player.scenes) >= 10
    assert player.finished
    assert player.secrets_swapped
