package generate

import (
	"math"
	"math/rand/v2"
	"strings"
)

// Document is a made-up news item.
type Document struct {
	// Day counts from 0 to CorpusDays, and rises through the corpus.
	Day  float64
	Text string
	// Story numbers the running story that the document follows; -1 for none.
	Story int
}

// CorpusDays is the span of a generated corpus.
const CorpusDays = 180

const (
	vocabularySize = 300_000
	storyNames     = 8  // used throughout
	storyWords     = 40 // in use at any one time
	storyDrift     = 80 // replaced over a story's life
	docsPerStory   = 60
	fewestStories  = 8
)

// Corpus makes dated documents whose lengths average wordsEach. Most words come
// from one Zipf vocabulary. Seven documents in ten also follow a story, whose names
// stay and whose other words change; a few stories are far bigger than the rest. One in
// fifty repeats an earlier document with a word added. 75,000 documents of 400
// words are about half a year of a newspaper.
func Corpus(seed uint64, documents, wordsEach int) []Document {
	random := rand.New(rand.NewPCG(seed, 0))
	stories := make([]story, documents/docsPerStory+fewestStories)
	for i := range stories {
		stories[i] = newStory(random)
	}
	docs := make([]Document, documents)
	for i := range docs {
		day := CorpusDays * float64(i) / float64(documents)
		if i > 0 && random.IntN(50) == 0 {
			original := docs[i-1-random.IntN(min(i, 100))]
			docs[i] = Document{day, original.Text + " corrected", original.Story}
			continue
		}
		doc := Document{Day: day, Story: -1}
		if random.IntN(10) < 7 {
			doc.Story = runningStory(random, stories, day)
		}
		length := 1 + wordsEach/2 + random.IntN(wordsEach)
		var text strings.Builder
		text.Grow(7 * length)
		for range length {
			if doc.Story >= 0 && random.IntN(3) == 0 {
				writeWord(&text, stories[doc.Story].word(random, day))
			} else {
				writeWord(&text, zipfRank(random, 1, vocabularySize))
			}
		}
		doc.Text = text.String()
		docs[i] = doc
	}
	return docs
}

type story struct {
	start, days float64
	words       [storyNames + storyWords + storyDrift]int
}

func newStory(random *rand.Rand) story {
	s := story{days: 20 + 100*random.Float64()}
	s.start = random.Float64()*(CorpusDays+s.days/2) - s.days/2
	for i := range s.words {
		s.words[i] = zipfRank(random, 300, vocabularySize)
	}
	return s
}

// runningStory picks a story that is live on the day, or -1 if it meets none.
func runningStory(random *rand.Rand, stories []story, day float64) int {
	for range 20 {
		i := zipfRank(random, 10, len(stories)+10) - 10
		if s := &stories[i]; s.start <= day && day < s.start+s.days {
			return i
		}
	}
	return -1
}

func (s *story) word(random *rand.Rand, day float64) int {
	if random.IntN(2) == 0 {
		return s.words[random.IntN(storyNames)]
	}
	return s.words[storyNames+int(storyDrift*(day-s.start)/s.days)+random.IntN(storyWords)]
}

// zipfRank draws from [from, to), about in inverse proportion to the rank.
func zipfRank(random *rand.Rand, from, to int) int {
	rank := float64(from) * math.Exp(random.Float64()*math.Log(float64(to)/float64(from)))
	return min(int(rank), to-1)
}

// writeWord spells a rank in syllables, so common words are short. The last
// letter keeps stemmers from merging words.
func writeWord(text *strings.Builder, rank int) {
	const consonants, vowels = "bdfghjklmnprstvz", "aeiou"
	for ; rank > 0; rank /= len(consonants) * len(vowels) {
		text.WriteByte(consonants[rank%len(consonants)])
		text.WriteByte(vowels[rank/len(consonants)%len(vowels)])
	}
	text.WriteString("k ")
}
