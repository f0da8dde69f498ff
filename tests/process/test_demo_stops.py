import os
import subprocess

from tests.support.process import SCENEKEEPER

AS_A_BACKGROUND_JOB = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]


def test_a_demo_in_the_background_stops_when_told(tmp_path):
    argv, env = [*AS_A_BACKGROUND_JOB, *SCENEKEEPER, "demo", "--no-browser"], os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(argv, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert any("http://127.0.0.1" in line for line in demo.stdout)
            demo.terminate()
            assert demo.wait(timeout=60) == 0
        finally:
            demo.kill()
