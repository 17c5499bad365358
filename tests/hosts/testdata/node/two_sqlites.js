// A second file of the addon is a second SQLite, as when two packages each bring their own.
const fs = require('node:fs');
const path = require('node:path');
const { check, connect } = require('./host');

const nativeBinding = path.join(process.argv[2], 'second.node');
fs.copyFileSync(require.resolve('better-sqlite3/build/Release/better_sqlite3.node'), nativeBinding);
const first = connect();
const second = connect(':memory:', { nativeBinding });
for (let i = 0; i < 100; i++) {
  check(first);
  check(second);
}
second.close();
check(first);
