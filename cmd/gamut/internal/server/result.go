package server

import (
	"context"
	"database/sql/driver"
	"encoding/hex"
	"math"
	"net"
	"net/http"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/output"
)

// answer runs the query in a request's body and returns the result as JSON.
func (c *connection) answer(_ context.Context, body []byte) (net.Buffers, error) {
	query, args, err := parseRequest(body)
	if err != nil {
		return nil, err
	}
	out := result{limits: c.limits, requestBytes: int64(len(body))}
	if err := c.run(query, args, &out); err != nil {
		return nil, c.explain(err)
	}
	return append(out.full, append(out.chunk, "]}\n"...)), nil
}

const chunkSize = 64 << 10

// result holds the whole answer before any is sent, so that a late error is never a cut-off result.
type result struct {
	limits       Limits
	full         net.Buffers
	fullBytes    int64
	chunk        []byte
	rows         int
	floats       output.FloatCache
	requestBytes int64
}

func (r *result) Header(columns []string) error {
	// Columns can share a literal or a parameter inside SQLite, unseen by its heap limit,
	// but the driver copies it for each of them.
	if int64(len(columns))*r.requestBytes > r.limits.Memory {
		return refuse(http.StatusUnprocessableEntity, "%d columns are too many for a request of %s (--max-memory)", len(columns), byteSize(r.requestBytes))
	}
	r.floats = make(output.FloatCache, len(columns))
	r.chunk = append(r.chunk, `{"columns":[`...)
	for i, name := range columns {
		if i > 0 {
			r.chunk = append(r.chunk, ',')
		}
		r.chunk = output.AppendJSON(r.chunk, name)
	}
	r.chunk = append(r.chunk, `],"rows":[`...)
	return nil
}

func (r *result) Row(row []driver.Value) error {
	if r.rows++; r.rows > r.limits.Rows {
		return refuse(http.StatusUnprocessableEntity, "the result has more than %d rows (--max-rows); add a LIMIT", r.limits.Rows)
	}
	out := r.chunk
	if r.rows > 1 {
		out = append(out, ',')
	}
	out = append(out, '[')
	room := r.limits.ResultBytes - r.fullBytes
	for i, value := range row {
		if i > 0 {
			out = append(out, ',')
		}
		switch v := value.(type) {
		case float64:
			if out = r.floats.Append(out, i, v); v == math.Trunc(v) && math.Abs(v) < 1e21 {
				out = append(out, ".0"...) // or it would read back as an integer
			}
		case string:
			if int64(len(out)+len(v)) > room {
				return r.tooLarge()
			}
			out = output.AppendJSON(out, value)
		case []byte:
			if int64(len(out)+2*len(v)) > room {
				return r.tooLarge()
			}
			out = append(hex.AppendEncode(append(out, `{"blob":"`...), v), `"}`...)
		default:
			out = output.AppendJSON(out, value)
		}
	}
	if r.chunk = append(out, ']'); int64(len(r.chunk)) > room {
		return r.tooLarge()
	}
	if len(r.chunk) >= chunkSize {
		r.full = append(r.full, r.chunk)
		r.fullBytes += int64(len(r.chunk))
		r.chunk = make([]byte, 0, chunkSize+chunkSize/8)
	}
	return nil
}

func (r *result) tooLarge() error {
	return refuse(http.StatusUnprocessableEntity, "the result is larger than %s (--max-result); select fewer rows or columns", byteSize(r.limits.ResultBytes))
}
