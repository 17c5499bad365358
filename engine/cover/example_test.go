package cover_test

import (
	"fmt"
	"log"

	"github.com/sqlite-gamut/gamut/engine/cover"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Four people hold four skills. Only the last has skill 3, so every team needs that person.
func Example() {
	j := job.Background()
	system, err := cover.NewSystem(j, cover.Input{
		Entities: 4,
		Items:    4,
		Entity:   []int32{0, 0, 0, 1, 1, 1, 2, 2, 3, 3},
		Item:     []int32{0, 1, 2, 0, 1, 2, 0, 1, 2, 3},
	})
	if err != nil {
		log.Fatal(err)
	}
	model, err := cover.Fit(j, system, cover.Options{Weighting: cover.Uniform})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(model.Total.Exact, "covers, method", model.Method)
	entities, rank := model.Ranking()
	for _, entity := range entities {
		super := system.SuperOf(entity)
		fmt.Printf("rank %d: entity %d scores %.3f\n", rank[super], entity, model.Score(super).Value)
	}
	// Output:
	// 7 covers, method exact
	// rank 1: entity 3 scores 1.000
	// rank 2: entity 0 scores 0.571
	// rank 2: entity 1 scores 0.571
	// rank 2: entity 2 scores 0.571
}
