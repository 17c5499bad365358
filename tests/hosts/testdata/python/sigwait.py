"""A host that blocks a signal, to collect it later, must not lose it to one of Go's threads."""

import os
import signal

from host import check, connect

signal.pthread_sigmask(signal.SIG_SETMASK, {signal.SIGUSR2})
db = connect()
check(db)
assert signal.pthread_sigmask(signal.SIG_BLOCK, ()) == {signal.SIGUSR2}, "loading changed the thread's mask"

for number in signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGUSR1, signal.SIGALRM:
    signal.pthread_sigmask(signal.SIG_BLOCK, {number})
    os.kill(os.getpid(), number)
    check(db)
    assert signal.sigtimedwait({number}, 0), number
