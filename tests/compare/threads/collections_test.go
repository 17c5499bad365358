package threads

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/engine/text"
	"github.com/sqlite-gamut/gamut/engine/thread"
	"github.com/sqlite-gamut/gamut/tests/realdata"
)

var fromText = thread.Defaults{Weights: true, Qualities: true}

type collection struct {
	name   string
	corpus *text.Corpus
	titles []string
	times  []float64
	topics [][]string // nil where the collection has no labels
	// graph has the edges that best searches, without default weights.
	graph *path.Graph
	best  func(k, length int) [][]int32
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fitRecords fits the joined title and body, and returns the records it kept.
func fitRecords(records [][]string, title, body int) (c *text.Corpus, kept [][]string) {
	texts := make([]string, len(records))
	for i, record := range records {
		texts[i] = record[title] + "\n" + record[body]
	}
	c = must(text.Fit(job.Background(), texts, ""))
	for _, i := range c.Kept() {
		kept = append(kept, records[i])
	}
	return c, kept
}

func vispub(tb testing.TB) *collection {
	return papers(realdata.Records(tb, "paths/vispub_nodes.csv")[1:], realdata.Records(tb, "paths/vispub_edges.csv")[1:])
}

func papers(nodes, edges [][]string) *collection {
	corpus, nodes := fitRecords(nodes, 1, 3)
	c := &collection{name: "vispub", corpus: corpus}
	number := map[string]int32{}
	for doc, record := range nodes {
		number[record[0]] = int32(doc) + 1
		c.titles, c.times = append(c.titles, record[2]+" "+record[1]), append(c.times, must(strconv.ParseFloat(record[2], 64)))
	}
	input := path.Input{Nodes: corpus.Len(), Time: c.times}
	for _, edge := range edges {
		input.Source, input.Target = append(input.Source, number[edge[0]]-1), append(input.Target, number[edge[1]]-1)
	}
	c.graph = must(path.NewGraph(job.Background(), input))
	c.best = func(k, length int) (threads [][]int32) {
		o := path.Options{K: k, Length: length, Dim: dpp.AutoDim}
		for _, p := range must(thread.BestOfText(job.Background(), corpus, c.graph, fromText, o)).Paths {
			threads = append(threads, p.Nodes)
		}
		return threads
	}
	return c
}

func reuters(tb testing.TB) *collection {
	c := news(realdata.Records(tb, "paths/reuters_docs.csv")[1:])
	c.graph = must(thread.StoryGraph(job.Background(), c.corpus, storyOptions(c.times, 1, 1)))
	return c
}

func news(records [][]string) *collection {
	corpus, records := fitRecords(records, 2, 3)
	c := &collection{name: "reuters", corpus: corpus}
	for _, record := range records {
		c.titles = append(c.titles, record[1]+" "+record[2])
		c.times = append(c.times, float64(must(time.Parse(time.DateTime, record[1])).Unix())/(24*60*60))
		c.topics = append(c.topics, strings.FieldsFunc(record[4], func(r rune) bool { return strings.ContainsRune(" ,;|", r) }))
	}
	c.best = func(k, length int) (threads [][]int32) {
		for _, story := range must(thread.Storylines(job.Background(), corpus, storyOptions(c.times, k, length))) {
			threads = append(threads, story.Docs)
		}
		return threads
	}
	return c
}

func storyOptions(times []float64, k, length int) thread.StoryOptions {
	return thread.StoryOptions{
		K: k, Length: length, Keywords: thread.DefaultKeywords,
		Links: text.LinkOptions{MinSimilarity: text.DefaultMinSimilarity, Neighbors: text.DefaultNeighbors, Times: times},
	}
}
