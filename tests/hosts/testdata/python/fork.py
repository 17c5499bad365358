"""A child forked after loading gets an error, never a hang. Other children work."""

import multiprocessing
import subprocess
import sys

from host import TRIANGLE, check, connect, fails

SCORES = "SELECT entity FROM cover_scores('[[1,1],[2,1],[3,1],[4,1]]')"


def run(method, target, *args):
    child = multiprocessing.get_context(method).Process(target=target, args=args)
    child.start()
    child.join()
    assert child.exitcode == 0, (method, target, child.exitcode)


def fresh():
    check(connect())


def forked(db, open_rows, open_scalar):
    advice = "'spawn' start method"
    fails(advice, connect)
    for query in TRIANGLE, SCORES, "SELECT kendall_tau(1, 2)", "CREATE VIRTUAL TABLE s USING cover_items(t)":
        fails(advice, db.execute, query)
    fails(advice, open_scalar.fetchall)
    assert len(open_rows.fetchall()) == 4
    assert db.execute("SELECT count(*) FROM t").fetchall() == [(4,)]
    db.close()


if __name__ == "__main__":
    run("fork", fresh)
    db = connect()
    db.execute("CREATE TABLE t AS SELECT entity, 1 AS item FROM (" + SCORES + ")")
    open_rows, open_scalar = db.execute(SCORES), db.execute("SELECT cover_score('t', entity) FROM t")
    for _ in range(20):
        run("fork", forked, db, open_rows, open_scalar)
        check(db)
    assert len(open_rows.fetchall()) == len(open_scalar.fetchall()) == 4
    run("spawn", fresh)
    run("forkserver", fresh)
    subprocess.run([sys.executable, "-c", "pass"], check=True, preexec_fn=lambda: None)
