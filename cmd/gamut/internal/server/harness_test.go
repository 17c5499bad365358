package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	samples "github.com/sqlite-gamut/gamut/sql"
)

// slow would run for minutes, in constant memory.
const slow = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2e9) SELECT count(*) FROM n"

// testServer is a real server on a free port of 127.0.0.1.
type testServer struct {
	*Server
	t      testing.TB
	client *http.Client
	stop   func() error
}

// start serves the sample tables and the given files.
func start(t testing.TB, adjust func(*Config), files ...string) *testServer {
	t.Helper()
	data, err := database.Open(t.Context(), files, database.Options{Shared: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { data.Close() })
	if len(files) == 0 {
		if err := samples.Load(t.Context(), data.Conn); err != nil {
			t.Fatal(err)
		}
	}
	config := Config{Data: data, Addr: "127.0.0.1:0", Limits: DefaultLimits(), Log: zerolog.Nop()}
	config.Limits.Memory = 128 << 20 // SQLite's limit is the process's and never rises, so all tests share it
	if adjust != nil {
		adjust(&config)
	}
	server, err := Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- server.Serve(ctx) }()
	s := &testServer{Server: server, t: t, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}}
	s.stop = sync.OnceValue(func() error { s.client.CloseIdleConnections(); cancel(); return <-served })
	t.Cleanup(func() {
		if err := s.stop(); err != nil {
			t.Error(err)
		}
	})
	return s
}

type response struct {
	status int
	body   string
	header http.Header
}

// do sends a request, with headers as name and value in turn. A failure to send it gives status 0.
func (s *testServer) do(ctx context.Context, method, path, body string, headers ...string) response {
	request, err := http.NewRequestWithContext(ctx, method, s.URL()+path, strings.NewReader(body))
	if err != nil {
		return response{body: err.Error()}
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	got, err := s.client.Do(request)
	if err != nil {
		return response{body: err.Error()}
	}
	defer got.Body.Close()
	var content bytes.Buffer
	content.Grow(int(max(got.ContentLength, 0)) + bytes.MinRead)
	if _, err := io.Copy(&content, got.Body); err != nil {
		return response{body: err.Error()}
	}
	return response{got.StatusCode, strings.TrimSpace(content.String()), got.Header}
}

func (s *testServer) post(body string, headers ...string) response {
	return s.do(s.t.Context(), http.MethodPost, "/query", body, headers...)
}

func (s *testServer) query(sql string) response { return s.post(bodyFor(sql, "null")) }

func bodyFor(sql, params string) string {
	quoted, _ := json.Marshal(sql)
	return `{"sql":` + string(quoted) + `,"params":` + params + `}`
}

func (r response) want(t testing.TB, status int, part string) {
	t.Helper()
	if r.status != status || !strings.Contains(r.body, part) {
		t.Errorf("got %d %.300s\nwant %d with %s", r.status, r.body, status, part)
	}
}

// eventually waits for another goroutine to get somewhere.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for range 4000 {
		if holds() {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Fatalf("gave up waiting until %s", what)
}

// background starts a query and returns once it has its turn.
func (s *testServer) background(ctx context.Context, sql string) <-chan response {
	s.t.Helper()
	answer := make(chan response, 1)
	go func() { answer <- s.do(ctx, http.MethodPost, "/query", bodyFor(sql, "null")) }()
	eventually(s.t, "the query runs", func() bool { return len(s.pool.idle) < s.pool.size || len(answer) > 0 })
	return answer
}
