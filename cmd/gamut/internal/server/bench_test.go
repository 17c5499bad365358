package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/sqlite-gamut/gamut/sqlext"
)

// BenchmarkOverhead reports the server's time for a job over the time that the Go driver takes to scan the same rows.
func BenchmarkOverhead(b *testing.B) {
	var config *Config
	s := start(b, func(c *Config) { config, c.Limits.Memory = c, 1<<30 })
	sqlext.SetCacheSize(0)
	_, err := config.Data.Conn.ExecContext(b.Context(), "CREATE TABLE big AS "+counting(550_000,
		"SELECT i / 3 AS entity, 'skill ' || min(i * i % 1009 % 20, i * i % 1013 % 20) AS item FROM n"))
	if err != nil {
		b.Fatal(err)
	}
	for _, job := range [][2]string{
		{"small", "SELECT * FROM cover_scores('expert_skills')"},
		{"top100", "SELECT * FROM cover_scores('big') LIMIT 100"},
		{"scores", "SELECT entity, score FROM cover_scores('big')"},
		{"all_columns", "SELECT * FROM cover_scores('big')"},
	} {
		b.Run(job[0], func(b *testing.B) {
			var direct, served time.Duration
			for b.Loop() {
				begin := time.Now()
				if err := scanAll(config, job[1]); err != nil {
					b.Fatal(err)
				}
				middle := time.Now()
				if err := s.download(job[1]); err != nil {
					b.Fatal(err)
				}
				direct, served = direct+middle.Sub(begin), served+time.Since(middle)
			}
			b.ReportMetric(float64(served)/float64(b.N), "ns/op")
			b.ReportMetric(float64(served)/float64(direct), "x-driver")
		})
	}
}

func scanAll(config *Config, query string) error {
	rows, err := config.Data.Conn.QueryContext(context.Background(), query)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	into := make([]any, len(columns))
	for i := range into {
		into[i] = new(any)
	}
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (s *testServer) download(query string) error {
	got, err := s.client.Post(s.URL()+"/query", "application/json", bytes.NewBufferString(bodyFor(query, "[]")))
	if err != nil {
		return err
	}
	defer got.Body.Close()
	if got.StatusCode != http.StatusOK {
		return fmt.Errorf("status %s", got.Status)
	}
	_, err = io.Copy(io.Discard, got.Body)
	return err
}
