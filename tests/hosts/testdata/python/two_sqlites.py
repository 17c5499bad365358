"""Python's SQLite and a second of another version take turns, and one calls into the other."""

import ctypes
import os
import sqlite3
import sys

from host import LIBRARY, TRIANGLE, check, connect

other = ctypes.CDLL(sys.argv[1], os.RTLD_LOCAL | os.RTLD_DEEPBIND)
other.sqlite3_libversion.restype = ctypes.c_char_p
other.sqlite3_column_double.restype = ctypes.c_double
assert other.sqlite3_libversion().decode() != sqlite3.sqlite_version

first = connect()
second = ctypes.c_void_p()
assert other.sqlite3_open(b":memory:", ctypes.byref(second)) == 0
assert other.sqlite3_enable_load_extension(second, 1) == 0
assert other.sqlite3_load_extension(second, LIBRARY.encode(), None, None) == 0


def ask_second(query):
    statement, row = ctypes.c_void_p(), 100
    assert other.sqlite3_prepare_v2(second, query.encode(), -1, ctypes.byref(statement), None) == 0
    assert other.sqlite3_step(statement) == row
    value = other.sqlite3_column_double(statement, 0)
    assert other.sqlite3_finalize(statement) == 0
    return value


queries = {
    TRIANGLE: 0.75,
    "SELECT sum(score) FROM cover_scores('VALUES (1, 1), (2, 2)')": 2,
    "SELECT kendall_tau(column1, column2) FROM (VALUES (1, 2), (2, 1))": -1,
}
first.create_function("ask_second", 1, ask_second)
nested = "SELECT entity FROM cover_scores('SELECT ask_second(' || quote(?) || ') * 4, 1')"
for _ in range(100):
    for query, value in queries.items():
        assert ask_second(query) == first.execute(query).fetchone()[0] == value
        assert first.execute(nested, [query]).fetchall() == [(value * 4,)]
assert other.sqlite3_close(second) == 0
check(first)
