// A user's program: it prints the one value that each of its arguments selects.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { load } from 'sqlite-gamut';

const require = createRequire(import.meta.url);
const db = require('better-sqlite3')(':memory:');
load(db);
for (const query of process.argv.slice(2)) console.log(db.prepare(query).pluck().get());

assert.equal(db.prepare('SELECT gamut_version()').pluck().get(), require('sqlite-gamut/package.json').version);
