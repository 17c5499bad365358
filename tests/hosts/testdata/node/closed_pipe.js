// Node ignores SIGPIPE. That must hold once Go has put its own handler in place.
const { spawnSync } = require('node:child_process');
const { assert, check, connect } = require('./host');

const db = connect();
check(db);
assert.equal(spawnSync('true', { input: Buffer.alloc(8 << 20) }).error.code, 'EPIPE');
check(db);
