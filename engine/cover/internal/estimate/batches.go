package estimate

// batchCovers is how many independent covers each run must have seen for what it sees next to be all but independent of them.
const batchCovers = 100

// batches are the earlier parts of a long walk, for the method of batch means. More values make the spread
// better known than one from each run does, and the largest of many errors then overstates far less.
type batches struct {
	// sums has each figure's mean times the weight of the batch, and its variance times the square of that.
	sums            []figure
	weight, squares float64
}

// with returns the batches and one more. It changes the figures of that one to those of all together.
func (b batches) with(figures []figure, weight float64) batches {
	all := batches{make([]figure, len(figures)), b.weight + weight, b.squares + weight*weight}
	copy(all.sums, b.sums)
	for i := range figures {
		f, sum := &figures[i], &all.sums[i]
		sum.mean, sum.variance = sum.mean+weight*f.mean, sum.variance+weight*weight*f.variance
		f.mean, f.variance = sum.mean/all.weight, sum.variance/(all.weight*all.weight)
	}
	return all
}

// closeBatch begins a new batch if this one is long enough, and the next walk is at least half as long.
// The shares of the sizes are not kept that way.
func (e *ensemble) closeBatch(next float64) {
	if e.walked == 0 || 2*next < e.walked || e.sizesMatter || !e.seen.mixed() {
		return
	}
	if min(1/e.seen.dispersion, e.seen.observations/float64(len(e.runs))) > batchCovers {
		e.closed = e.seen.batches
		e.restart()
	}
}
