// Answers a JSON list of statements on a database file.
const fs = require('node:fs');

const db = require('./host').connect(process.argv[2]);

function answer(sql) {
  try {
    const statement = db.prepare(sql);
    const rows = statement.reader ? statement.all() : (statement.run(), []);
    return rows.length ? { rows } : {};
  } catch (error) {
    return { error: error.message };
  }
}

console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, 'utf8')).map(answer)));
