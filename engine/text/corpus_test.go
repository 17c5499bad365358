package text

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/tests/generate"
)

func fit(tb testing.TB, language string, docs ...string) *Corpus {
	tb.Helper()
	c, err := Fit(job.Background(), docs, language)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func generated(seed uint64, documents, words int) (texts []string, days []float64) {
	for _, doc := range generate.Corpus(seed, documents, words) {
		texts, days = append(texts, doc.Text), append(days, math.Floor(doc.Day))
	}
	return texts, days
}

func TestWords(t *testing.T) {
	for doc, want := range map[string]string{
		"Oil-price, oil_rig (x2).":    "Oil price rig x2",
		"U.S. sales end.Then 1,200.5": "U.S sales end Then 1,200.5",
		"a.b.c,d 3. 4,x":              "a.b.c d 3 4 x",
		"“Naïve”—cafe\u0301’s ﬁne":    "Naïve café s fine",
		"co\u00adop\u00a0Привет":      "coop Привет",
		"东京大学。猫 ＡＢＣ":                  "东京 京大 大学 猫 ABC",
		"bad\xffbyte\x00nul 🙂":        "bad byte nul",
	} {
		if got := strings.Join(fit(t, "none", doc).spelling, " "); !strings.EqualFold(got, want) {
			t.Errorf("%q has the words %q, want %q", doc, got, want)
		}
	}
}

func TestLanguagesMergeFormsAndDropStopWords(t *testing.T) {
	for _, c := range [][3]string{
		{"", "The ships were SAILING, weren't they?", "ship sails"},
		{"French", "les chevaux de l’armée", "cheval armées"},
		{"german", "die Häuser und Katzen", "Haus Katze"},
		{"russian", "Книги и столы", "книга стол"},
		{"spanish", "los gatos corriendo", "gato correr"},
	} {
		if got := fit(t, c[0], c[1], c[2]).Cosine(0, 1); got != 1 {
			t.Errorf("%q: cosine %v, want 1", c, got)
		}
		if got := fit(t, "none", c[1], c[2]).Cosine(0, 1); got != 0 {
			t.Errorf("%q without a language: cosine %v, want 0", c, got)
		}
	}
	if _, err := Fit(job.Background(), nil, "klingon"); err == nil || !strings.Contains(err.Error(), "english") {
		t.Errorf("unknown language: %v", err)
	}
}

func TestEveryLanguageTakesAnyText(t *testing.T) {
	doc := "a é ß İ ı ё ال 'y' ied \xc3 \xe2\x82 eux ções " + strings.Repeat("é", 500)
	for _, language := range Languages() {
		if c := fit(t, language, doc, doc); c.Cosine(0, 1) != 1 {
			t.Errorf("%s: a copy has cosine %v", language, c.Cosine(0, 1))
		}
	}
}

func TestCosineByHand(t *testing.T) {
	c := fit(t, "", "", "red red fox", "the of", "red hen", " ?! ", "owl")
	if want := []int32{1, 3, 5}; !slices.Equal(c.Kept(), want) {
		t.Fatalf("kept %v, want %v", c.Kept(), want)
	}
	red, rare := math.Log(4.0/2), math.Log(4.0/1)
	twice := red * (1 + math.Ln2)
	want := twice * red / math.Hypot(twice, rare) / math.Hypot(red, rare)
	if got := c.Cosine(0, 1); math.Abs(got-want) > 1e-6 || c.Cosine(0, 2) != 0 {
		t.Errorf("cosines %v and %v, want %v and 0", got, c.Cosine(0, 2), want)
	}
}

func TestKeywordsAreWrittenWords(t *testing.T) {
	c := fit(t, "", "OPEC QUOTAS: OPEC studies quotas 1987", "OPEC studies quotas 1987 x", "Opec study 1987 x",
		"Studying cocoa", "tin", "zinc", "lead")
	if got, want := c.Keywords([]int32{0, 1, 2}, 5), []string{"OPEC", "quotas", "studies"}; !slices.Equal(got, want) {
		t.Errorf("keywords %q, want %q", got, want)
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	texts, days := generated(1, 900, 200)
	var results [2][4]any
	for i, threads := range []int{1, 5} {
		j := job.New(t.Context(), job.Limits{Threads: threads})
		c, err := Fit(j, texts, "")
		if err != nil {
			t.Fatal(err)
		}
		links, err1 := c.Links(j, LinkOptions{Neighbors: 5, Times: days, Search: Approximate})
		scores, err2 := c.LexRank(j)
		features, err3 := c.Features(j, FeatureOptions{Dim: AutoDim, Smooth: true})
		if err := errors.Join(err1, err2, err3); err != nil {
			t.Fatal(err)
		}
		results[i] = [4]any{c, links, scores, features}
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Error("results depend on the thread count")
	}
}

func everyStage(j *job.Job, c *Corpus, texts []string) []error {
	_, fitting := Fit(j, texts, "")
	_, linking := c.Links(j, LinkOptions{Neighbors: 3})
	_, ranking := c.LexRank(j)
	_, factoring := c.Features(j, FeatureOptions{Smooth: true})
	_, projecting := c.Features(j, FeatureOptions{Dim: 8, Smooth: true})
	return []error{fitting, linking, ranking, factoring, projecting}
}

func TestLimitsAndEmptyCorpus(t *testing.T) {
	texts, _ := generated(2, 50, 20)
	c := fit(t, "", texts...)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for stage, err := range everyStage(job.New(cancelled, job.Limits{}), c, texts) {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("stage %d, cancelled: %v", stage, err)
		}
	}
	for stage, err := range everyStage(job.New(t.Context(), job.Limits{MaxMemory: 100}), c, texts) {
		if _, ok := errors.AsType[*job.MemoryError](err); !ok {
			t.Errorf("stage %d, short of memory: %v", stage, err)
		}
	}
	if err := errors.Join(everyStage(job.Background(), fit(t, "", "the"), nil)...); err != nil {
		t.Errorf("no documents: %v", err)
	}
}
