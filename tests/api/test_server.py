import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
import requests

from tests.processes import serving

FEW_FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard})); "


def idle_sockets(stack, url, count):
    """Every other one has sent half a request."""
    address = ("127.0.0.1", int(url.rpartition(":")[2]))
    sockets = [stack.enter_context(socket.create_connection(address, timeout=30)) for _ in range(count)]
    for idle in sockets[::2]:
        idle.sendall(b"GET /health HTTP/1.1\r\n")
    return sockets


def test_idle_sockets_hold_up_no_new_client_and_stay_open(tmp_path):
    with serving("--offline", data_dir=tmp_path, starter_pack=0) as server, ExitStack() as stack:
        oldest, *_ = idle_sockets(stack, server.url, 510)
        assert requests.get(f"{server.url}/health", timeout=30).status_code == 200
        oldest.sendall(b"Host: localhost\r\n\r\n")
        assert oldest.recv(12) == b"HTTP/1.1 200"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on open files")
def test_at_the_limit_of_open_files_the_longest_silent_sockets_make_room(tmp_path):
    limited = FEW_FILES.format(soft=128, hard=256)
    with serving("--offline", before=limited, data_dir=tmp_path, starter_pack=0) as server, ExitStack() as stack:
        sockets = idle_sockets(stack, server.url, 300)
        assert requests.post(f"{server.url}/games", json={}, timeout=30).status_code == 201
        assert sockets[1].recv(1) == b""


def test_an_unchanged_poll_keeps_its_connection_unless_asked_to_close(tmp_path):
    with (
        serving("--offline", data_dir=tmp_path, starter_pack=0) as server,
        closing(HTTPConnection(server.url.removeprefix("http://"), timeout=30)) as phone,
    ):
        game = requests.post(f"{server.url}/games", json={}, timeout=30).json()
        headers = {"Authorization": f"Bearer {game['token']}", "If-None-Match": f'"{game["id"]}-1"'}
        for wish in ("keep-alive", "keep-alive", "close"):
            phone.request("GET", f"/games/{game['id']}", headers=headers | {"Connection": wish})
            with phone.getresponse() as reply:
                assert (reply.status, reply.will_close) == (304, wish == "close")
