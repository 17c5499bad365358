package text

import (
	"fmt"
	"strings"
	"sync"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/arabic"
	"github.com/blevesearch/snowballstem/danish"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/finnish"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/hungarian"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/norwegian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/romanian"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"
	"github.com/blevesearch/snowballstem/swedish"
	"github.com/blevesearch/snowballstem/turkish"
	englishstop "github.com/kljensen/snowball/english"
	frenchstop "github.com/kljensen/snowball/french"
	norwegianstop "github.com/kljensen/snowball/norwegian"
	russianstop "github.com/kljensen/snowball/russian"
	spanishstop "github.com/kljensen/snowball/spanish"
	swedishstop "github.com/kljensen/snowball/swedish"
	"github.com/zoomio/stopwords"
)

// DefaultLanguage is the language of documents that state none.
const DefaultLanguage = "english"

// longestStemmed keeps encoded blobs, which are not words, from the stemmers.
const longestStemmed = 64

// language may lack either function. Without a stop list, idf alone plays
// down the common words.
type language struct {
	name    string
	stemmer func(*snowballstem.Env) bool
	isStop  func(word string) bool
}

var languages = []language{
	{"arabic", arabic.Stem, func(word string) bool { return arabicStops().IsStopWord(word) }},
	{"danish", danish.Stem, nil},
	{"dutch", dutch.Stem, nil},
	{"english", english.Stem, isEnglishStop},
	{"finnish", finnish.Stem, nil},
	{"french", french.Stem, isFrenchStop},
	{"german", german.Stem, func(word string) bool { return germanStops().IsStopWord(word) }},
	{"hungarian", hungarian.Stem, nil},
	{"italian", italian.Stem, nil},
	{"norwegian", norwegian.Stem, norwegianstop.IsStopWord},
	{"portuguese", portuguese.Stem, nil},
	{"romanian", romanian.Stem, nil},
	{"russian", russian.Stem, russianstop.IsStopWord},
	{"spanish", spanish.Stem, spanishstop.IsStopWord},
	{"swedish", swedish.Stem, swedishstop.IsStopWord},
	{"turkish", turkish.Stem, nil},
	{"none", nil, nil},
}

var (
	arabicStops = lazyStops(stopwords.StopWordsAr)
	germanStops = lazyStops(stopwords.StopWordsDe)
)

func lazyStops(lines string) func() *stopwords.Register {
	return sync.OnceValue(func() *stopwords.Register { return stopwords.Setup(stopwords.Words(lines)) })
}

// isEnglishStop adds to the library's list the modal verbs, and what is left of
// contractions once words are cut at apostrophes.
func isEnglishStop(word string) bool {
	switch word {
	case "also", "could", "would", "shall", "must", "might", "cannot", "e.g", "i.e", "ll", "ve", "re",
		"isn", "aren", "wasn", "weren", "hasn", "haven", "hadn", "doesn", "didn", "couldn", "wouldn", "shouldn":
		return true
	}
	return englishstop.IsStopWord(word)
}

// isFrenchStop adds the plurals that the library's list lacks.
func isFrenchStop(word string) bool {
	return word == "les" || word == "ils" || word == "elles" || frenchstop.IsStopWord(word)
}

// Languages lists the values that the language option takes.
func Languages() []string {
	names := make([]string, len(languages))
	for i, l := range languages {
		names[i] = l.name
	}
	return names
}

func findLanguage(name string) (language, error) {
	if name == "" {
		name = DefaultLanguage
	}
	for _, l := range languages {
		if strings.EqualFold(l.name, name) {
			return l, nil
		}
	}
	return language{}, fmt.Errorf("language %q is not known; write one of %s", name, strings.Join(Languages(), ", "))
}

// stem reduces a lower-case word to its term, or to "" if it is a stop word.
func (l language) stem(env *snowballstem.Env, word string) string {
	if l.isStop != nil && l.isStop(word) {
		return ""
	}
	if l.stemmer == nil || len(word) > longestStemmed || isDigit(word[len(word)-1]) {
		return word
	}
	env.SetCurrent(word)
	l.stemmer(env)
	return env.Current()
}
