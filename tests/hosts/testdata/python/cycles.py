"""Loading and closing, again and again, leaves no memory, thread or file behind."""

import os

from host import check, connect


def cycle(times):
    for _ in range(times):
        db = connect()
        check(db)
        db.execute("CREATE VIRTUAL TABLE s USING cover_scores('[[1,1],[2,1],[3,1]]')")
        db.execute("SELECT * FROM s").fetchone()
        db.close()
    with open("/proc/self/statm") as sizes:
        resident = int(sizes.read().split()[1]) * os.sysconf("SC_PAGESIZE")
    return resident, len(os.listdir("/proc/self/task")), len(os.listdir("/proc/self/fd"))


before, after = cycle(1000), cycle(5000)
memory, threads, files = (b - a for a, b in zip(before, after))
assert memory < 5 << 20 and threads <= 2 * os.cpu_count() and files == 0, (before, after)
