// Loading and closing many times; the last connection is left open in mid-statement at exit.
const { assert, check, connect, triangle } = require('./host');

for (let i = 0; i < 1000; i++) {
  const db = connect();
  check(db);
  db.close();
}
assert.equal(connect().prepare('SELECT * FROM cover_scores(?)').iterate(triangle).next().value.rank, 1);
