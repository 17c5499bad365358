"""A log line that cannot be written must not end the host."""

import os

os.environ["GAMUT_LOG"] = "info"
from host import check, connect

reader, writer = os.pipe()
os.close(reader)
os.dup2(writer, 2)
check(connect())
