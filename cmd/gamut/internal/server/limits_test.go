package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"
)

func counting(n int, rest string) string {
	return fmt.Sprintf("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %d) %s", n, rest)
}

func TestSizeLimits(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.Rows, c.Limits.ResultBytes, c.Limits.BodyBytes = 300, 200_000, 1000 })
	s.query(counting(300, "SELECT i FROM n")).want(t, 200, "[300]]")
	s.query(counting(301, "SELECT i FROM n")).want(t, 422, "--max-rows")
	s.query(counting(190, "SELECT hex(zeroblob(500)) FROM n")).want(t, 200, "000")
	s.query(counting(210, "SELECT hex(zeroblob(500)) FROM n")).want(t, 422, "--max-result")
	s.query("SELECT zeroblob(150000)").want(t, 422, "--max-result")
	s.query("SELECT '"+strings.Repeat("a", 1000)+"'").want(t, 413, "--max-body")
}

func TestMemoryLimit(t *testing.T) {
	s := start(t, nil)
	for _, sql := range []string{
		"SELECT zeroblob(1e9)",
		"SELECT zeroblob(3e7), zeroblob(3e7 + 1), zeroblob(3e7 + 2), zeroblob(3e7 + 3), zeroblob(3e7 + 4)",
		counting(400, "SELECT count(*) FROM (SELECT DISTINCT i, zeroblob(1e6) FROM n)"),
		counting(400, "SELECT length(group_concat(hex(zeroblob(5e5)))) FROM n"),
	} {
		s.query(sql).want(t, 422, "--max-")
	}
	s.post(bodyFor("SELECT ?1"+strings.Repeat(", ?1", 500), `["`+strings.Repeat("a", 1<<19)+`"]`)).want(t, 422, "--max-memory")
	s.query("SELECT count(*) FROM task").want(t, 200, "[[7]]")
}

func TestGamutKeepsToTheMemoryLimit(t *testing.T) {
	s := start(t, nil)
	s.query("SELECT * FROM cover_scores('expert_skills', 'max_memory=100GiB')").want(t, 400, "128 MiB")
	s.post(bodyFor("SELECT * FROM cover_scores(?)", `["`+counting(4000, "SELECT i, hex(randomblob(5e4)) FROM n")+`"]`)).want(t, 400, "128 MiB")
}

func TestManyCallsInOneStatementCannotAddUp(t *testing.T) {
	if testing.Short() {
		t.Skip("fills a few hundred megabytes")
	}
	s := start(t, func(c *Config) { c.Limits.Queries = 1 })
	query := "SELECT 0"
	for i := range 200 {
		query += fmt.Sprintf(", (SELECT entity FROM cover_scores('SELECT zeroblob(5e6 + %d), 1') WHERE score < 1)", i)
	}
	s.query(query).want(t, 422, "running queries hold more memory")
	s.query(counting(500_000, "SELECT count(*) FROM n")).want(t, 200, "[[500000]]")
}

func TestTimeLimit(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.Timeout, c.Limits.Queries = 50*time.Millisecond, 1 })
	for _, sql := range []string{slow, "SELECT * FROM cover_scores('SELECT 1, (" + slow + ")')"} {
		s.query(sql).want(t, 504, "--timeout")
		eventually(t, "the query stops", func() bool { return len(s.pool.idle) == 1 })
	}
}

func TestClosedRequestCancelsItsQuery(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.Timeout, c.Limits.Queries = time.Hour, 1 })
	ctx, cancel := context.WithCancel(t.Context())
	answer := s.background(ctx, slow)
	cancel()
	<-answer
	// Hanging up at other moments catches the query before its first step.
	for i := range 100 {
		ctx, cancel := context.WithTimeout(t.Context(), time.Duration(i)*10*time.Microsecond)
		s.do(ctx, http.MethodPost, "/query", bodyFor(slow, "[]"))
		cancel()
	}
	eventually(t, "the queries stop", func() bool { return len(s.pool.idle) == 1 && len(s.admitted) == 0 })
	s.query("SELECT count(*) FROM task").want(t, 200, "[[7]]")
}

func TestQueriesWaitTheirTurn(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.Queries, c.Limits.Waiting = 1, 1 })
	ctx, cancel := context.WithCancel(t.Context())
	s.background(ctx, slow)
	waiting := s.background(t.Context(), "SELECT 5")
	eventually(t, "the second query waits", func() bool { return len(s.admitted) == 2 })
	s.query("SELECT 6").want(t, 503, "busy")
	cancel()
	(<-waiting).want(t, 200, "[[5]]")
}

func TestShutdownLetsQueriesFinish(t *testing.T) {
	s := start(t, nil)
	answer := s.background(t.Context(), counting(500_000, "SELECT count(*) FROM n"))
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	(<-answer).want(t, 200, "[[500000]]")
}

func TestShutdownCancelsLongQueries(t *testing.T) {
	if testing.Short() {
		t.Skip("waits out the grace period")
	}
	s := start(t, nil)
	answer := s.background(t.Context(), slow)
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	(<-answer).want(t, 503, "stopping")
	if open := s.pool.db.Stats().OpenConnections; open != 0 {
		t.Errorf("%d connections are still open", open)
	}
}

func TestRequestsAreLoggedWithoutTheirData(t *testing.T) {
	var log bytes.Buffer
	s := start(t, func(c *Config) { c.Log, c.Token = zerolog.New(zerolog.SyncWriter(&log)), testToken })
	s.post(bodyFor("SELECT salary", "[]"), "Authorization", "Bearer "+testToken).want(t, 400, "salary")
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	logged := false
	for line := range strings.Lines(log.String()) {
		var entry struct {
			Method, Path string
			Status       int
		}
		if err := json.Unmarshal([]byte(line), &entry); err != nil || strings.Contains(line, "salary") || strings.Contains(line, testToken) {
			t.Errorf("logged %s", line)
		}
		logged = logged || entry.Method == "POST" && entry.Path == "/query" && entry.Status == 400
	}
	if !logged {
		t.Errorf("the request is not in the log:\n%s", &log)
	}
}
