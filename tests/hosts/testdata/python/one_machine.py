"""Prints a query's result as CSV."""

import csv
import sys

from host import connect

rows = connect(sys.argv[1]).execute(sys.argv[2])
csv.writer(sys.stdout, lineterminator="\n").writerows([[column[0] for column in rows.description], *rows])
