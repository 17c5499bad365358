// The library is first loaded by threads that end before it is used again.
const { once } = require('node:events');
const { Worker, isMainThread } = require('node:worker_threads');
const { assert, check, connect } = require('./host');

async function main() {
  for (let round = 0; round < 3; round++) {
    const exits = Array.from({ length: 4 }, () => once(new Worker(__filename), 'exit'));
    assert.deepEqual(await Promise.all(exits), [[0], [0], [0], [0]]);
  }
  check(connect());
}

if (isMainThread) {
  main();
} else {
  const db = connect();
  for (let i = 0; i < 50; i++) check(db);
}
