import os
import subprocess
import sys

import pytest

CTRL_C_IGNORED = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]


@pytest.mark.parametrize("shell", [[], CTRL_C_IGNORED], ids=["foreground", "background"])
def test_a_demo_that_is_told_to_stop_leaves_nothing_behind(tmp_path, shell):
    argv, env = [sys.executable, "-m", "scenekeeper", "demo", "--no-browser"], os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(shell + argv, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as demo:
        try:
            assert any("http://" in line for line in demo.stdout)
            assert list(tmp_path.glob("scenekeeper-demo-*"))
        finally:
            demo.terminate()
        _, complaints = demo.communicate(timeout=60)
    assert (demo.returncode, complaints, list(tmp_path.iterdir())) == (0, "", [])
