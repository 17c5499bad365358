"""On PYTHONPATH, ends any Python process that is about to use an address other than loopback."""

import os
import sys
import traceback


def audit(event, args):
    if event in ("socket.bind", "socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        if args[1][0] not in ("127.0.0.1", "::1", "localhost"):
            traceback.print_stack()
            print(event, args[1], "is not loopback", file=sys.stderr, flush=True)
            os._exit(1)


sys.addaudithook(audit)
