const db = require('./host').connect(process.argv[2]);

console.log('ready');
db.prepare(process.argv[3]).all();
