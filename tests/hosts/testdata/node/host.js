// What the scripts in this folder share.
const assert = require('node:assert/strict');
const Database = require('better-sqlite3');

function connect(path = ':memory:', options = {}) {
  return new Database(path, options).loadExtension(process.env.GAMUT_LIBRARY);
}

// Three entities each hold two of three items, so three of the four covers hold any one.
const triangle = 'VALUES (1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 1)';

function check(db) {
  const value = (query, ...parameters) => db.prepare(query).pluck().get(...parameters);
  assert.equal(value("SELECT cover_score(?, 1, 'weighting=uniform')", triangle), 0.75);
  assert.equal(value("SELECT sum(score) FROM cover_scores(?, 'weighting=uniform')", triangle), 2.25);
  assert.equal(value('SELECT kendall_tau(column1, column2) FROM (VALUES (1, 2), (2, 1))'), -1);
}

module.exports = { assert, check, connect, triangle };
