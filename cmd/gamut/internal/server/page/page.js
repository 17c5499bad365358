"use strict";

const shownRows = 1000;
const shownCells = 30000;
const shownCharacters = 300;

const byId = (id) => document.getElementById(id);
let running = null; // the AbortController of the query in flight
let latest = null; // the last result: its columns, rows and JSON text

// Everything from the server enters the page here, as text.
function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// Integers beyond 2^53 keep their digits.
function parse(text) {
  if (!/[[,]-?\d{16}/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_, value, context) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source) ? BigInt(context.source) : value);
}

async function call(path, options = {}) {
  const token = byId("token").value.trim();
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { ...options, headers });
  const text = await response.text();
  byId("unlock").hidden = response.status !== 401;
  if (response.status === 401) throw new Error(token && "That is not the server's token.");
  const answer = parse(text);
  if (!response.ok) throw new Error(answer.error);
  return { ...answer, text };
}

function showError(message) {
  Object.assign(byId("error"), { textContent: message, hidden: !message });
}

function kindOf(value) {
  if (value === null) return "null";
  return { string: "text", object: "blob" }[typeof value] ?? "number";
}

function cell(value) {
  const kind = kindOf(value);
  if (kind === "null") return element("td", "NULL", kind);
  if (kind === "blob") return element("td", `${(value.blob.length / 2).toLocaleString("en")} bytes`, kind);
  const whole = String(value);
  let brief = whole.length > shownCharacters ? `${whole.slice(0, shownCharacters)}…` : whole;
  if (typeof value === "number" && !Number.isInteger(value)) {
    brief = String(Number(Math.abs(value) < 1 ? value.toPrecision(6) : value.toFixed(6)));
  }
  const td = element("td", brief.replace(/\r?\n/g, " "), kind);
  if (brief !== whole || whole.length > 60) td.title = whole.slice(0, 2000);
  return td;
}

// show draws a result, or clears the last one, and returns how many rows it drew.
function show(result) {
  latest = result;
  byId("csv").disabled = byId("json").disabled = !result;
  const table = byId("result");
  table.replaceChildren();
  if (!result) return 0;
  const rows = result.rows.slice(0, Math.min(shownRows, Math.ceil(shownCells / result.columns.length)));
  table.createTHead().insertRow().append(...result.columns.map((name, i) =>
    element("th", name, rows.some((row) => kindOf(row[i]) === "number") ? "number" : "")));
  const body = table.createTBody();
  for (const row of rows) body.insertRow().append(...row.map(cell));
  return rows.length;
}

async function run() {
  running?.abort();
  const mine = (running = new AbortController());
  const start = performance.now();
  show(null);
  showError("");
  byId("cancel").hidden = false;
  byId("status").textContent = "Running…";
  let status = "";
  try {
    const result = await call("query", { method: "POST", body: JSON.stringify({ sql: byId("sql").value }), signal: mine.signal });
    const seconds = ((performance.now() - start) / 1000).toFixed(2);
    const count = result.rows.length;
    const drawn = show(result);
    status = `${count.toLocaleString("en")} ${count === 1 ? "row" : "rows"} in ${seconds} s`;
    if (drawn < count) status += `; the first ${drawn.toLocaleString("en")} are shown, downloads hold all`;
  } catch (error) {
    if (mine.signal.aborted) status = "Cancelled";
    else showError(error.message);
  }
  if (running !== mine) return;
  running = null;
  byId("cancel").hidden = true;
  byId("status").textContent = status;
}

// A leading apostrophe stops a spreadsheet from reading text as a formula.
function csvField(value) {
  switch (kindOf(value)) {
    case "null":
      return "";
    case "number":
      return String(value).replace("Infinity", "9e999");
    case "blob":
      return `X'${value.blob.toUpperCase()}'`;
  }
  const formula = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) && !/^[+-]?\d+(\.\d+)?$/.test(value);
  return `"${formula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

function download(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function suggestion(title, sql, note) {
  const item = element("li");
  item.appendChild(element("button", title)).addEventListener("click", () => {
    byId("sql").value = sql;
    run();
  });
  if (note) item.append(element("small", note));
  return item;
}

async function loadCatalog() {
  try {
    const { tables, examples, functions } = await call("catalog");
    showError("");
    byId("examples").replaceChildren(...examples.map((e) => suggestion(e.title, e.sql)));
    byId("tables").replaceChildren(...tables.map((t) => suggestion(t.name, `SELECT * FROM ${t.name} LIMIT 100`, t.columns.join(", "))));
    byId("functions").replaceChildren(...functions.flatMap((f) => [element("dt", f.name), element("dd", f.help)]));
    byId("sql").value ||= examples[0].sql;
  } catch (error) {
    showError(error.message);
  }
}

byId("run").addEventListener("click", run);
byId("cancel").addEventListener("click", () => running?.abort());
byId("sql").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    run();
  }
});
byId("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  loadCatalog();
});
byId("json").addEventListener("click", () => download("result.json", "application/json", [latest.text]));
byId("csv").addEventListener("click", () => {
  const lines = [latest.columns, ...latest.rows].map((row) => `${row.map(csvField).join(",")}\r\n`);
  download("result.csv", "text/csv", ["\ufeff", lines.join("")]); // the mark tells Excel that it is UTF-8
});
loadCatalog();
