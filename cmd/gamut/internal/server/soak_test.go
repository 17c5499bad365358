package server

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sqlite-gamut/gamut/sqlext"
)

var soak = flag.Duration("soak", 0, "how long TestSoak loads the server, such as 1m")

// randomProblem returns a set system as JSON pairs, and its uniform scores by enumeration.
func randomProblem(random *rand.Rand) (pairs string, scores []float64) {
	holds := make([]int, 4+random.IntN(6))
	var rows [][2]int
	all := 0
	for entity := range holds {
		for range 3 {
			item := random.IntN(7)
			holds[entity] |= 1 << item
			rows = append(rows, [2]int{entity, item})
		}
		all |= holds[entity]
	}
	scores = make([]float64, len(holds))
	covers := 0.0
	for set := range 1 << len(holds) {
		covered := 0
		for entity, items := range holds {
			covered |= items * (set >> entity & 1)
		}
		if covered == all {
			covers++
			for entity := range holds {
				scores[entity] += float64(set >> entity & 1)
			}
		}
	}
	for entity := range scores {
		scores[entity] /= covers
	}
	encoded, _ := json.Marshal(rows)
	return string(encoded), scores
}

// exercise sends one request of a random kind and checks its answer.
func (s *testServer) exercise(random *rand.Rand) {
	switch random.IntN(20) {
	case 0:
		ctx, cancel := context.WithTimeout(s.t.Context(), 2*time.Millisecond)
		defer cancel()
		s.do(ctx, http.MethodPost, "/query", bodyFor(slow, "[]"))
	case 1:
		s.query("SELECT * FROM cover_scores('absent')").want(s.t, 400, "no such table")
	case 2:
		s.query("DELETE FROM task").want(s.t, 403, "read-only")
	case 3:
		s.query(counting(5000, "SELECT i, i * i FROM n")).want(s.t, 200, "[5000,25000000]]}")
	case 4, 5:
		s.query("SELECT item, holders FROM cover_items('expert_skills') LIMIT 1").want(s.t, 200, `[["security",2]]`)
	case 6, 7:
		s.query(fmt.Sprintf("SELECT count(*), count(DISTINCT path || ' ' || node) FROM path_sample('citations', 'k=3, length=4, seed=%d')", random.Int32())).
			want(s.t, 200, "[[12,12]]")
	default:
		pairs, want := randomProblem(random)
		got := s.post(bodyFor("SELECT score FROM cover_scores(?, ?) ORDER BY entity", `[`+pairs+`, {"weighting": "uniform"}]`))
		var result struct{ Rows [][1]float64 }
		right := json.Unmarshal([]byte(got.body), &result) == nil && len(result.Rows) == len(want)
		for i := 0; right && i < len(want); i++ {
			right = math.Abs(result.Rows[i][0]-want[i]) < 1e-9
		}
		if !right {
			s.t.Errorf("%s gave %s, want %v", pairs, got.body, want)
		}
	}
}

// load runs 16 clients for as long as more allows, and counts their requests.
func (s *testServer) load(seed uint64, more func(sent int) bool) int64 {
	var clients sync.WaitGroup
	var total atomic.Int64
	for client := range uint64(16) {
		clients.Go(func() {
			random := rand.New(rand.NewPCG(seed, client))
			for sent := 0; more(sent) && !s.t.Failed(); sent++ {
				s.exercise(random)
				total.Add(1)
			}
		})
	}
	clients.Wait()
	return total.Load()
}

func TestConcurrentClientsGetRightAnswers(t *testing.T) {
	start(t, nil).load(0, func(sent int) bool { return sent < 20 })
}

func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("run with -soak 1m")
	}
	s := start(t, nil)
	// Nearly every request is new, so a small cache is soon full and its growth is not taken for a leak.
	sqlext.SetCacheSize(4 << 20)
	var resident []int
	for round := range uint64(6) {
		end := time.Now().Add(*soak / 6)
		requests := s.load(round, func(int) bool { return time.Now().Before(end) })
		var size, pages int
		statm, err := os.ReadFile("/proc/self/statm")
		if err == nil {
			_, err = fmt.Sscan(string(statm), &size, &pages)
		}
		if err != nil {
			t.Skipf("cannot read the resident size: %v", err)
		}
		resident = append(resident, pages*os.Getpagesize()>>20)
		t.Logf("%d requests, then %d MiB resident", requests, resident[round])
	}
	if warm, last := resident[1], resident[5]; last > warm+warm/10+4 {
		t.Errorf("memory grew from %d to %d MiB", warm, last)
	}
}
