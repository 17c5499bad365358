package cover

import (
	"errors"
	"fmt"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/exact"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// SizeCount says how many covers have one size, whatever their weight.
type SizeCount struct {
	Size int
	Count
}

func (m *Model) solve(j *job.Job) (*sets.Scores, error) {
	if m.options.Method != Auto && m.options.Method != Exact {
		return nil, fmt.Errorf("method=%s is not available yet", m.options.Method)
	}
	m.Method = Exact
	scores, _, err := exact.Solve(j, &m.problem)
	return scores, err
}

// Sizes counts the covers of each size, from the smallest up to MaxSize.
func (c *Covers) Sizes(j *job.Job) ([]SizeCount, error) {
	_, counts, err := exact.Solve(j, &c.problem)
	sizes := make([]SizeCount, len(counts))
	for i, count := range counts {
		sizes[i] = SizeCount{Size: count.Size + c.System.shape.Forced, Count: newCount(count.Count, count.LogCount)}
	}
	return sizes, err
}

// Sample draws covers, each with probability proportional to its weight, and
// lists the entities of each in ascending order.
func (c *Covers) Sample(j *job.Job, draws int, seed uint64) ([][]int32, error) {
	return nil, errors.New("sampling is not available yet")
}
