"""Python ignores SIGPIPE. That must hold once Go has put its own handler in place."""

import os
from concurrent.futures import ThreadPoolExecutor

from host import check, connect


def write():
    reader, writer = os.pipe()
    os.close(reader)
    try:
        os.write(writer, b"x")
    except BrokenPipeError:
        return 1


db = connect()
check(db)
assert write()
assert ThreadPoolExecutor().submit(write).result()
# Here the write happens below Go's frames, while Gamut reads its input.
db.create_function("write", 0, write)
assert db.execute("SELECT entity FROM cover_scores('SELECT write(), 2')").fetchall() == [(1,)]
