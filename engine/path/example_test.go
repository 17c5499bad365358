package path_test

import (
	"fmt"
	"log"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
)

// The two heaviest paths share two nodes, so the best pair takes a lighter one instead.
func Example() {
	j := job.Background()
	graph, err := path.NewGraph(j, path.Input{
		Nodes:  7,
		Source: []int32{0, 1, 1, 4, 5},
		Target: []int32{1, 2, 3, 5, 6},
		Weight: []float64{1, 1, 0.9, 1, 0.8},
	})
	if err != nil {
		log.Fatal(err)
	}
	features := dpp.Identity(graph.Nodes())
	options := path.Options{K: 2, Length: 3, Focus: 1, Dim: dpp.AutoDim}

	best, err := path.Best(j, graph, features, options)
	if err != nil {
		log.Fatal(err)
	}
	for _, choice := range best {
		fmt.Printf("%v gains %.2f\n", choice.Nodes, choice.Gain)
	}

	model, err := path.Fit(j, graph, features, options)
	if err != nil {
		log.Fatal(err)
	}
	sets, err := model.Sample(j, options.K, 100, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(sets), sets[0].Method, "draws of", len(sets[0].Paths), "paths")
	// Output:
	// [0 1 2] gains 1.10
	// [4 5 6] gains 0.65
	// 100 exact draws of 2 paths
}
