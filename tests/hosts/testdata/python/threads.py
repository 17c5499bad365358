"""Many short-lived threads with small stacks, all loading and calling at once."""

import threading
from concurrent.futures import ThreadPoolExecutor

from host import check, connect


def work(seed):
    db = connect()
    check(db)
    return db.execute("SELECT sum(entity) FROM cover_sample('[[1,1],[2,2],[3,3]]', ?)", [f"seed={seed}"]).fetchall()


threading.stack_size(256 << 10)
for batch in range(20):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(16 * batch, 16 * batch + 16))) == [[(6,)]] * 16
