"""The command line: `python -m tests.standin --data DIR --port N`."""

import argparse
import signal
import threading
from pathlib import Path

from . import FAULTS, StandIn


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.standin", description="Serve a loopback Wikimedia.")
    parser.add_argument("--data", metavar="DIR", help="the data folder (default: the small built-in set)")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="default: any free port")
    parser.add_argument(
        "--fault", action="append", default=[], metavar="SERVICE=NAME", help=f"one of: {', '.join(FAULTS)}"
    )
    parser.add_argument("--dump", type=Path, metavar="FILE", help="write the data as N-Triples, and do not serve")
    args = parser.parse_args()
    standin = StandIn(args.data, port=args.port)
    try:
        if args.dump:
            standin.dump(args.dump)
            return
        for setting in args.fault:
            service, _, fault = setting.partition("=")
            standin.fail(service, fault)
        standin.start()
    except (ValueError, OSError, OverflowError) as error:
        parser.error(str(error))
    done = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: done.set())
    print(f"Serving on {standin.url}", *(f"{k}={v}" for k, v in standin.environ.items()), sep="\n", flush=True)
    done.wait()
    standin.stop()


if __name__ == "__main__":
    main()
