package server

import (
	"database/sql"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func makeDatabase(t *testing.T, name, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	db, err := sql.Open("gamut", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(script); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestValuesSurviveJSON(t *testing.T) {
	s := start(t, nil)
	values := `[9223372036854775807,-9223372036854775808,2.0,0.1,1e+300,9e999,-9e999,null,"é\"\\\n\u0000z","",{"blob":"00ff"},{"blob":""}]`
	s.query(`SELECT 9223372036854775807, -9223372036854775808, 2.0, 0.1, 1e300, 9e999, -9e999, NULL,
		'é"\' || char(10, 0) || 'z', '', x'00ff', x''`).want(t, 200, `"rows":[`+values+`]}`)
	s.post(bodyFor("SELECT ?,?,?,?,?,?,?,?,?,?,?,?", values)).want(t, 200, `"rows":[`+values+`]}`)
	s.query("SELECT 1 AS a, 2 AS a WHERE 0").want(t, 200, `{"columns":["a","a"],"rows":[]}`)
	s.query("SELECT CAST(x'41ff' AS TEXT)").want(t, 200, "[[\"A\ufffd\"]]")
}

func TestDatesComeBackAsStored(t *testing.T) {
	s := start(t, nil, makeDatabase(t, "a.db", `CREATE TABLE t (d DATE, e DATETIME, b BOOLEAN); INSERT INTO t VALUES ('soon', 1700000000, 2)`))
	s.query("SELECT * FROM t").want(t, 200, `[["soon",1700000000,2]]`)
}

func TestResultOfManyChunks(t *testing.T) {
	got := start(t, nil).query("WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 30000) SELECT i, i / 7 / 4.0 FROM n")
	var result struct{ Rows [][2]float64 }
	if err := json.Unmarshal([]byte(got.body), &result); err != nil || len(result.Rows) != 30000 {
		t.Fatalf("%d rows, %v", len(result.Rows), err)
	}
	for i, row := range result.Rows {
		if row != [2]float64{float64(i), float64(i/7) / 4} {
			t.Fatalf("row %d is %v", i, row)
		}
	}
}

func TestRequests(t *testing.T) {
	s := start(t, nil)
	for _, c := range []struct {
		body   string
		status int
		want   string
	}{
		{bodyFor("SELECT ?2, ?1", `["'; DROP TABLE task; --", true]`), 200, `[[1,"'; DROP TABLE task; --"]]`},
		{bodyFor("SELECT :a, @b, $c, :a, ':d'", `{"c": 3, ":a": 1, "b": 2}`), 200, `[[1,2,3,1,":d"]]`},
		{bodyFor("SELECT ? ->> 1, ? ->> 'k'", `[[4, 5], {"k": 6, "blob": "00"}]`), 200, `[[5,6]]`},
		{bodyFor("; /* ; */ SELECT ';' AS [;]; -- done;\n;", "[]"), 200, `[[";"]]`},
		{bodyFor("SELECT ?, ?", "[1]"), 400, "2 parameters, but params holds 1"},
		{bodyFor("SELECT 1", "[1]"), 400, "0 parameters, but params holds 1"},
		{bodyFor("SELECT :name", `{"nom": 1}`), 400, `params names \"nom\"`},
		{bodyFor("SELECT :a, :b", `{"a": 1}`), 400, "no value for :b"},
		{bodyFor("SELECT ?", "[9223372036854775808]"), 400, "does not fit in 64 bits"},
		{bodyFor("SELECT ?", `[{"blob": "xyz"}]`), 400, "parameter 1"},
		{bodyFor("SELECT ?", "7"), 400, "params must be a list"},
		{bodyFor("SELECT ?", "["+strings.Repeat("0,", maxParams)+"0]"), 400, "more than 32766"},
		{bodyFor("SELECT 1; SELECT 2", "[]"), 400, "one statement per request"},
		{bodyFor("SELECT 1\x00 WHERE 0", "[]"), 400, "NUL"},
		{bodyFor("-- nothing", "[]"), 400, "no statement"},
		{bodyFor("SELECT * FROM absent", "[]"), 400, `{"error":"no such table: absent"}`},
		{bodyFor("SELECT abs(column1) FROM (VALUES (1), (-9223372036854775808))", "[]"), 400, `{"error":"integer overflow"}`},
		{`{"query": "SELECT 1"}`, 400, `unknown field \"query\"`},
		{`{"sql": "SELECT 1"} {"sql": "SELECT 2"}`, 400, "more follows"},
		{"SELECT 1", 400, "must be JSON"},
	} {
		s.post(c.body).want(t, c.status, c.want)
	}
	s.do(t.Context(), http.MethodGet, "/query", "").want(t, 405, "only POST")
	s.do(t.Context(), http.MethodGet, "/page/", "").want(t, 404, "no such page")
}

func TestOnlyReads(t *testing.T) {
	served := makeDatabase(t, "served.db", `CREATE TABLE t (x); INSERT INTO t VALUES ('a'); CREATE TABLE tree_node (x);
		CREATE VIRTUAL TABLE words USING fts4(w); INSERT INTO words VALUES ('tent'); INSERT INTO words VALUES ('kettle');
		CREATE VIRTUAL TABLE boxes USING rtree(id, low, high); INSERT INTO boxes VALUES (5, 0, 1)`)
	other := makeDatabase(t, "other.db", "CREATE TABLE private (x)")
	copied := filepath.Join(t.TempDir(), "copy.db")
	before, _ := os.ReadFile(served)
	s := start(t, func(c *Config) { c.Limits.Queries = 1 }, served)

	for _, sql := range []string{
		"INSERT INTO t VALUES (1)", "UPDATE t SET x = 1", "WITH a AS (SELECT 1) DELETE FROM t RETURNING x", "INSERT INTO tree_node VALUES (1)",
		"DROP TABLE t", "ALTER TABLE t ADD y", "CREATE TABLE files.u (x)", "CREATE TEMP TABLE t (x)", "CREATE TEMP VIEW t AS SELECT 1",
		"CREATE VIRTUAL TABLE temp.v USING fts4(w)", "ANALYZE", "VACUUM", "VACUUM INTO '" + copied + "'",
		"ATTACH '" + other + "' AS other", "ATTACH ':memory:' AS m", "DETACH files", "BEGIN", "SAVEPOINT a",
		"PRAGMA query_only = 0", "PRAGMA case_sensitive_like = 1", "EXPLAIN PRAGMA case_sensitive_like = 1", "PRAGMA hard_heap_limit = 1",
		"PRAGMA journal_mode = WAL", "PRAGMA page_size = 512", "PRAGMA database_list", "SELECT * FROM pragma_database_list",
		"SELECT load_extension('" + copied + "')", "SELECT fts3_tokenizer('simple')", "SELECT optimize(words) FROM words",
	} {
		t.Run(strings.Fields(sql)[0], func(t *testing.T) { s.query(sql).want(t, 403, "read-only") })
	}
	for _, input := range []string{"WITH a AS (SELECT 1) DELETE FROM t RETURNING x, x", "SELECT x, x FROM t; PRAGMA case_sensitive_like = 1", "SELECT name, file FROM pragma_database_list"} {
		if got := s.query("SELECT * FROM cover_scores('" + input + "')"); got.status != 400 && got.status != 403 {
			t.Errorf("the input %s gave %d %s", input, got.status, got.body)
		}
	}

	s.query("SELECT x, x LIKE 'A' FROM t").want(t, 200, `[["a",1]]`)
	s.query("SELECT w FROM words WHERE words MATCH 'tent'").want(t, 200, `[["tent"]]`)
	s.query("SELECT id FROM boxes WHERE low < 1").want(t, 200, `[[5]]`)
	s.query("PRAGMA TABLE_INFO(t)").want(t, 200, `[[0,"x"`)
	s.query("SELECT value FROM json_each('[8]')").want(t, 200, `[[8]]`)
	s.query("EXPLAIN QUERY PLAN SELECT * FROM t").want(t, 200, "SCAN t")
	if after, _ := os.ReadFile(served); len(before) == 0 || string(after) != string(before) {
		t.Error("the served file changed")
	}
	if _, err := os.Stat(copied); err == nil {
		t.Error("a file was created")
	}
}
