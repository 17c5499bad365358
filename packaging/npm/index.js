'use strict';

const path = require('node:path');

function getLoadablePath() {
  return path.join(__dirname, 'gamut.so');
}

function load(db) {
  db.loadExtension(getLoadablePath());
}

module.exports = { getLoadablePath, load };
