// Adds a SIGINT handler after loading, then keeps Go busy while the test sends signals.
const { once } = require('node:events');
const { setTimeout } = require('node:timers/promises');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const { assert, check, connect, triangle } = require('./host');

const db = connect();
const estimate = db.prepare("SELECT cover_score(?, 1, 'method=naive, weighting=uniform, samples=' || ?)").pluck();
const near = (score) => assert(Math.abs(score - 0.75) < 0.1, `${score} is far from 0.75`);
const endlessRows = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ';

let signals = 0;
function listen() {
  process.on('SIGINT', () => signals++);
  console.log('listening');
}

function repeat(work) {
  for (let i = 0, end = Date.now() + 250; Date.now() < end; i++) work(i);
}

const cases = {
  'between statements'() {
    check(db);
    listen();
    repeat((i) => near(estimate.get(triangle, 5000 + i)));
  },
  'between rows'() {
    const query = "SELECT cover_score(?, 1, 'method=naive, weighting=uniform, samples=' || (5000 + i)) FROM n";
    const rows = db.prepare(endlessRows + query).pluck().iterate(triangle);
    rows.next();
    listen();
    repeat(() => near(rows.next().value));
    rows.return();
  },
  async "during a worker's call"() {
    const worker = new Worker(__filename);
    const exit = once(worker, 'exit');
    await once(worker, 'message');
    await setTimeout(20);
    listen();
    assert.deepEqual(await exit, [0]);
  },
};

async function main() {
  await cases[process.argv[2]]();
  while (!signals) await setTimeout(5);
  check(db);
  console.log('done');
  // The handler has to stay until the test has stopped sending.
  await once(process.stdin.resume(), 'end');
  await setTimeout(20);
}

if (isMainThread) {
  main();
} else {
  parentPort.postMessage('calling');
  near(estimate.get(triangle, 2e6));
}
