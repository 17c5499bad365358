package functions

import (
	"fmt"
	"strings"

	"github.com/sqlite-gamut/gamut/sqlext/internal/call"
	"github.com/sqlite-gamut/gamut/sqlext/internal/ids"
	"github.com/sqlite-gamut/gamut/sqlext/internal/input"
	"github.com/sqlite-gamut/gamut/sqlext/internal/option"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// rowsPerCheck is how many rows go by between looks at the job.
const rowsPerCheck = 1 << 16

// rowsOf declares an input whose columns have roles.
func rowsOf(name string, roles ...input.Role) *call.Input {
	return &call.Input{Spec: &option.Spec{Name: name, Kind: option.Input}, Shape: input.Shape{Roles: roles}}
}

// listOf declares an option that takes one column of ids.
func listOf(name string, role *option.Spec, help string) *call.Input {
	in := rowsOf(name, input.Role{Spec: role})
	in.Help, in.List = help, true
	return in
}

// listed returns the ids of a list option; none if it was not given.
func listed(c *call.Call, list *call.Input) *table.Column {
	return c.Table(list).Field(list.Roles[0].Spec).Column
}

// nameSome spells the first few of some ids for a message.
func nameSome(numbering *ids.Numbering, list []int32) string {
	const most = 10
	var names []string
	for _, id := range list[:min(len(list), most)] {
		names = append(names, numbering.Literal(id))
	}
	if len(list) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(list)-most)
	}
	return strings.Join(names, ", ")
}

// checkKnown refuses a list option that names ids which are not in a subset.
func checkKnown(list *call.Input, listed []int32, numbering *ids.Numbering, known *ids.Subset, what string) error {
	unknown := ids.NewSubset(numbering.Len())
	for _, id := range listed {
		if known.Of(id) == ids.None {
			unknown.Add(id)
		}
	}
	if strangers := unknown.Close(); len(strangers) > 0 {
		return fmt.Errorf("%s names %s, but the input has no such %s", list.Name, nameSome(numbering, strangers), what)
	}
	return nil
}
