package thread

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/text"
	"github.com/sqlite-gamut/gamut/tests/generate"
)

func tell(j *job.Job, docs []generate.Document, o StoryOptions) (*text.Corpus, []Storyline, error) {
	texts := make([]string, len(docs))
	o.Links.MinSimilarity, o.Links.Neighbors = text.DefaultMinSimilarity, text.DefaultNeighbors
	for i, doc := range docs {
		texts[i], o.Links.Times = doc.Text, append(o.Links.Times, doc.Day)
	}
	c := must(text.Fit(background, texts, ""))
	stories, err := Storylines(j, c, o)
	return c, stories, err
}

// checkStories wants k storylines, each following one planted story of its own.
func checkStories(t *testing.T, docs []generate.Document, o StoryOptions) []Storyline {
	t.Helper()
	c, stories, err := tell(background, docs, o)
	if err != nil || len(stories) != o.K {
		t.Fatalf("%d storylines, error %v", len(stories), err)
	}
	taken := map[int]bool{-1: true}
	for _, story := range stories {
		planted := docs[story.Docs[0]].Story
		if taken[planted] || len(story.Docs) != o.Length || len(story.Keywords) != o.Keywords {
			t.Errorf("storyline %v follows story %d", story, planted)
		}
		taken[planted] = true
		for step, doc := range story.Docs {
			for _, earlier := range story.Docs[:step] {
				if docs[doc].Story != planted || docs[earlier].Day > docs[doc].Day || c.Cosine(earlier, doc) >= 0.8 {
					t.Errorf("storyline %v cannot hold %d and then %d", story.Docs, earlier, doc)
				}
			}
		}
	}
	return stories
}

func TestStorylinesFindPlantedStories(t *testing.T) {
	docs := generate.Corpus(1, 1000, 120)
	slices.Reverse(docs)
	o := StoryOptions{K: 6, Length: 6, Keywords: 3, Links: text.LinkOptions{MaxGap: new(5.0)}}
	stories := checkStories(t, docs, o)
	for _, story := range stories {
		for step, doc := range story.Docs[1:] {
			if gap := docs[doc].Day - docs[story.Docs[step]].Day; gap > 5 {
				t.Errorf("storyline %v has a gap of %v days", story.Docs, gap)
			}
		}
	}
	for _, threads := range []int{1, 5} {
		if _, again, _ := tell(job.New(t.Context(), job.Limits{Threads: threads}), docs, o); !reflect.DeepEqual(again, stories) {
			t.Errorf("%d threads give other storylines", threads)
		}
	}
}

func TestCopiesAndFormsMakeNoStoryline(t *testing.T) {
	docs := generate.Corpus(2, 700, 120)
	for i := range 150 {
		day := float64(i)
		docs = append(docs,
			generate.Document{Day: day, Story: -1, Text: fmt.Sprintf(
				"Firm%d sets quarterly dividend of %d cents per share versus prior, payable to holders of record", i, i%40)},
			generate.Document{Day: day, Story: docs[300].Story, Text: docs[300].Text + fmt.Sprint(" update ", i)})
	}
	checkStories(t, docs, StoryOptions{K: 5, Length: 5})
}

func TestStorylinesShareNothingAndStopWhenOut(t *testing.T) {
	var docs []generate.Document
	for i := range 13 {
		docs = append(docs, generate.Document{Day: float64(i), Text: fmt.Sprintf("w%d w%d own%d", i, i+1, i)})
	}
	quality := slices.Repeat([]float64{1}, len(docs))
	quality[4], quality[9] = 0, 0
	for length, want := range map[int]int{1: 11, 3: 3, 4: 2, 5: 0} {
		_, stories, err := tell(background, docs, StoryOptions{K: 20, Length: length, Quality: quality})
		var used []int32
		for _, story := range stories {
			used = append(used, story.Docs...)
		}
		slices.Sort(used)
		if used = slices.Compact(used); err != nil || len(stories) != want || len(used) != want*length || slices.Contains(used, 4) {
			t.Errorf("length %d: %v, error %v", length, stories, err)
		}
	}
	if _, stories, err := tell(background, nil, StoryOptions{K: 5, Length: 5}); err != nil || len(stories) > 0 {
		t.Errorf("no documents: %v, error %v", stories, err)
	}
}

func TestStorylinesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	j := job.New(ctx, job.Limits{Progress: func(string, float64) { cancel() }})
	if _, _, err := tell(j, generate.Corpus(3, 200, 30), StoryOptions{K: 2, Length: 2}); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}
