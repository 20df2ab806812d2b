import json

from game.cli import main


def test_one_bot_alone_can_work_a_shift_which_replays_to_the_teams_score(tmp_path, capsys):
    command = "simulate rush-hour --seats easy --games 1 --seed 1 --json --record"
    assert not main([*command.split(), str(tmp_path)])
    score = json.loads(capsys.readouterr().out)["team_score"]
    assert not main(["replay", str(next(tmp_path.iterdir())), "--check"])
    assert score > 0
    assert f"seat 0 (easy): {score} stars" in capsys.readouterr().out
