import os
import signal
import subprocess
import sys

import pytest

SLOW_TO_STOP = """
import time
try:
    print("serving", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.6)  # an interrupted subprocess.call allows 0.25 s
    print("kernels shut down")
    raise SystemExit(3)
"""
AS_ON_WINDOWS = """
import signal, sys
from weaver_widget.cli.launch import run_until_exit
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
sys.exit(run_until_exit([sys.executable, "-c", sys.argv[1]]))
"""


@pytest.mark.skipif(os.name != "posix", reason="a process group stands in for the console")
def test_ctrl_c_lets_the_server_finish_shutting_down():
    command = [sys.executable, "-c", AS_ON_WINDOWS, SLOW_TO_STOP]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as weaver:
        assert weaver.stdout.readline() == "serving\n"
        os.killpg(weaver.pid, signal.SIGINT)
        assert weaver.communicate(timeout=60)[0] == "kernels shut down\n"
    assert weaver.returncode == 3
