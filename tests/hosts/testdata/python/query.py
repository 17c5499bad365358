"""Answers a JSON list of statements on a database file."""

import json
import sqlite3
import sys

from host import connect

db = connect(sys.argv[1])
db.row_factory = sqlite3.Row


def answer(statement):
    try:
        return {"rows": [dict(row) for row in db.execute(statement)] or None}
    except sqlite3.Error as error:
        return {"error": str(error)}


json.dump([answer(statement) for statement in json.load(sys.stdin)], sys.stdout)
