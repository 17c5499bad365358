"""Runs an endless call, stopped in one of the two ways that the manual gives."""

import sys
import threading

from host import check, connect, fails

how, path, call = sys.argv[1:]
db = connect(path)
if how == "thread":
    threading.Thread(target=lambda: (input(), db.interrupt())).start()
else:
    db.set_progress_handler(lambda: 0, 1000)
print("ready")
fails("interrupted", db.execute, call)
check(db)
