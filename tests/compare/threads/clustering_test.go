package threads

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/text"
)

// clustering is the paper's first baseline. It cuts the collection into length
// slices of time, runs k-means in each, matches the clusters of neighbouring
// slices, and takes each cluster's most central document.
func clustering(c *text.Corpus, times []float64, k, length int) [][]int32 {
	docs := make([]int32, c.Len())
	for doc := range docs {
		docs[doc] = int32(doc)
	}
	slices.SortStableFunc(docs, func(a, b int32) int { return cmp.Compare(times[a], times[b]) })
	random := rand.New(rand.NewPCG(1, 0))
	threads := make([][]int32, k)
	var previous []centroid
	for step := range length {
		clusters := kMeans(c, docs[step*len(docs)/length:(step+1)*len(docs)/length], k, random)
		if step > 0 {
			match(previous, clusters)
		}
		for i, cluster := range clusters {
			central := slices.MaxFunc(cluster.docs, func(a, b int32) int { return cmp.Compare(cluster.toDoc(a), cluster.toDoc(b)) })
			threads[i] = append(threads[i], central)
		}
		previous = clusters
	}
	return threads
}

// kMeans is spherical k-means, the best of a few random starts.
func kMeans(c *text.Corpus, docs []int32, k int, random *rand.Rand) (best []centroid) {
	const starts, rounds = 3, 15
	bestFit := 0.0
	for range starts {
		clusters := make([]centroid, k)
		for i, at := range random.Perm(len(docs))[:k] {
			clusters[i] = newCentroid(c, docs[at:at+1])
		}
		for range rounds {
			for i, members := range assign(docs, clusters) {
				if len(members) > 0 {
					clusters[i] = newCentroid(c, members)
				}
			}
		}
		fit := 0.0
		for _, cluster := range clusters {
			fit += cluster.length
		}
		if fit > bestFit {
			best, bestFit = clusters, fit
		}
	}
	return best
}

func assign(docs []int32, clusters []centroid) [][]int32 {
	members := make([][]int32, len(clusters))
	for _, doc := range docs {
		nearest, highest := 0, 0.0
		for i, cluster := range clusters {
			if cosine := cluster.toDoc(doc); cosine > highest {
				nearest, highest = i, cosine
			}
		}
		members[nearest] = append(members[nearest], doc)
	}
	return members
}

// match reorders next so that next[i] continues previous[i]: the closest pairs
// first, then any swap that raises the total cosine.
func match(previous, next []centroid) {
	k := len(next)
	cosine, partner := make([][]float64, k), make([]int, k)
	var pairs [][2]int
	for a := range k {
		for b := range k {
			cosine[a], pairs = append(cosine[a], previous[a].to(next[b])), append(pairs, [2]int{a, b})
		}
		partner[a] = -1
	}
	slices.SortFunc(pairs, func(x, y [2]int) int { return cmp.Compare(cosine[y[0]][y[1]], cosine[x[0]][x[1]]) })
	for _, pair := range pairs {
		if partner[pair[0]] < 0 && !slices.Contains(partner, pair[1]) {
			partner[pair[0]] = pair[1]
		}
	}
	for improved := true; improved; {
		improved = false
		for _, pair := range pairs {
			a, b := pair[0], pair[1]
			if cosine[a][partner[b]]+cosine[b][partner[a]] > cosine[a][partner[a]]+cosine[b][partner[b]] {
				partner[a], partner[b], improved = partner[b], partner[a], true
			}
		}
	}
	unordered := slices.Clone(next)
	for a, b := range partner {
		next[a] = unordered[b]
	}
}
