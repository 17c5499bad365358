package text

import "github.com/sqlite-gamut/gamut/engine/internal/vec"

// Probe is a sum of documents, laid out for fast products with other documents.
// It serves one goroutine.
type Probe struct {
	corpus *Corpus
	dense  []float32
	docs   []int32
}

// NewProbe returns an empty probe.
func (c *Corpus) NewProbe() *Probe { return &Probe{corpus: c, dense: make([]float32, c.Terms())} }

// Set makes the probe the sum of the given documents.
func (p *Probe) Set(docs ...int32) {
	for _, doc := range p.docs {
		terms, _ := p.corpus.Vector(doc)
		for _, term := range terms {
			p.dense[term] = 0
		}
	}
	p.docs = append(p.docs[:0], docs...)
	for _, doc := range docs {
		terms, weights := p.corpus.Vector(doc)
		for i, term := range terms {
			p.dense[term] += weights[i]
		}
	}
}

// Dot is the sum of the cosines between doc and the probe's documents.
func (p *Probe) Dot(doc int32) float64 {
	terms, weights := p.corpus.Vector(doc)
	weights = weights[:len(terms)]
	var even, odd float64
	i := 1
	for ; i < len(terms); i += 2 {
		even += float64(p.dense[terms[i-1]] * weights[i-1])
		odd += float64(p.dense[terms[i]] * weights[i])
	}
	if i == len(terms) {
		even += float64(p.dense[terms[i-1]] * weights[i-1])
	}
	return even + odd
}

// Cosine is Dot for a probe that holds one document.
func (p *Probe) Cosine(doc int32) float64 { return roundCosine(p.Dot(doc)) }

// PanelWidth is the number of groups that a Panel holds.
const PanelWidth = vec.MaxCombine

// Panel is PanelWidth probes side by side, at little more than the cost of one.
// It serves one goroutine.
type Panel struct {
	corpus *Corpus
	row    []int32 // of each term; 0 for a term that no group has
	terms  []int32 // the terms that have a row
	rows   []float32
	// Scratch for the entries of a document that have a row.
	found   []int32
	weights []float32
}

// NewPanel returns an empty panel.
func (c *Corpus) NewPanel() *Panel { return &Panel{corpus: c, row: make([]int32, c.Terms())} }

// Set fills the panel with up to PanelWidth groups of documents.
func (p *Panel) Set(groups [][]int32) {
	for _, term := range p.terms {
		p.row[term] = 0
	}
	p.terms, p.rows = p.terms[:0], append(p.rows[:0], make([]float32, PanelWidth)...)
	for column, group := range groups {
		for _, doc := range group {
			terms, weights := p.corpus.Vector(doc)
			for i, term := range terms {
				if p.row[term] == 0 {
					p.terms, p.rows = append(p.terms, term), append(p.rows, make([]float32, PanelWidth)...)
					p.row[term] = int32(len(p.terms))
				}
				p.rows[int(p.row[term])*PanelWidth+column] += weights[i]
			}
		}
	}
}

// Dots sets dst[g] to the sum of the cosines between doc and the documents of group g.
func (p *Panel) Dots(dst *[PanelWidth]float32, doc int32) {
	terms, weights := p.corpus.Vector(doc)
	if len(p.found) < len(terms) {
		p.found, p.weights = make([]int32, 2*len(terms)), make([]float32, 2*len(terms))
	}
	n := 0
	for i, term := range terms {
		row := p.row[term]
		p.found[n], p.weights[n] = row, weights[i]
		n += int(min(row, 1))
	}
	vec.Combine(dst[:], p.weights[:n], p.found[:n], p.rows)
}
