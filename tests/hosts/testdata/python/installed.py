"""A user's program: it prints the one value that each of its arguments selects."""

import importlib.metadata
import sqlite3
import sys

import sqlite_gamut

db = sqlite3.connect(":memory:")
sqlite_gamut.load(db)
for query in sys.argv[1:]:
    print(*db.execute(query).fetchone())

assert db.execute("SELECT gamut_version()").fetchone() == (importlib.metadata.version("sqlite-gamut"),)
try:
    db.execute("SELECT load_extension(?)", [sqlite_gamut.loadable_path()])
    raise AssertionError("load() left SQL able to load extensions")
except sqlite3.OperationalError as error:
    assert str(error) == "not authorized", error

allowed = sqlite3.connect(":memory:")
allowed.enable_load_extension(True)
sqlite_gamut.load(allowed)
allowed.load_extension(sqlite_gamut.loadable_path())
