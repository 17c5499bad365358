"""What the scripts in this folder share."""

import os
import sqlite3

LIBRARY = os.environ["GAMUT_LIBRARY"]

# Three entities each hold two of three items, so three of the four covers hold any one.
TRIANGLE = "SELECT cover_score('[[1,1],[1,2],[2,2],[2,3],[3,3],[3,1]]', 1, 'weighting=uniform')"


def connect(path=":memory:"):
    db = sqlite3.connect(path, isolation_level=None)
    db.enable_load_extension(True)
    db.load_extension(LIBRARY)
    return db


def check(db):
    assert db.execute(TRIANGLE).fetchall() == [(0.75,)]


def fails(text, action, *args):
    try:
        action(*args)
    except sqlite3.OperationalError as error:
        assert text in str(error), error
    else:
        raise AssertionError(f"{action} did not fail with {text!r}")
