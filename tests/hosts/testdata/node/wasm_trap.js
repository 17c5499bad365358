// V8 catches WebAssembly's bad reads as SIGSEGV, which Go's handler must pass on.
const { assert, check, connect } = require('./host');

const readBeyondMemory = Buffer.from([
  '0061736d01000000', // header
  '0105016000017f', // type: () -> i32
  '03020100', // one function
  '0503010001', // one page of memory
  '07050101660000', // exported as f
  '0a09010700417f2802000b', // i32.load(-1)
].join(''), 'hex');

const db = connect();
const { f } = new WebAssembly.Instance(new WebAssembly.Module(readBeyondMemory)).exports;
for (let i = 0; i < 20; i++) {
  check(db);
  assert.throws(f, /memory access out of bounds/);
}
