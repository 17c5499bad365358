package gibbs

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

const (
	// roleSnapshots is how many times a role must be seen. Chance agreements seldom last that long.
	roleSnapshots = 12
	// rivalsPerItem bounds the members tried for an item of a role. Its rare items lead to the right one.
	rivalsPerItem = 4
	// leastRegionShare is the share of a region's items that a family must hold. One with fewer is no alternative, just slow to change.
	leastRegionShare = 0.8
	// maxRegionRoles bounds the work of a jump. Larger ones are hardly ever accepted.
	maxRegionRoles = 256
)

// Roles lists the groups of items that some one member held together at every
// look, as move took the selection on. They are the part of it that is frozen.
func (c *Chain) Roles(move func() error) ([][]int32, error) {
	var roles [][]int32
	for _, set := range c.Save(nil) {
		roles = append(roles, slices.Clone(c.sets.At(int(set))))
	}
	for range roleSnapshots {
		if err := move(); err != nil {
			return nil, err
		}
		var members sets.Lists
		selection, shared := c.Save(nil), map[int32]int{}
		for _, set := range selection {
			members.Append(c.sets.At(int(set)))
		}
		holders := members.Transpose(len(c.items))
		for i, role := range roles {
			best := int32(-1)
			clear(shared)
			for _, item := range role {
				for _, member := range holders.At(int(item))[:min(rivalsPerItem, len(holders.At(int(item))))] {
					if shared[member], c.Steps = shared[member]+1, c.Steps+40; shared[member] > shared[best] {
						best = member
					}
				}
			}
			roles[i] = slices.DeleteFunc(role, func(item int32) bool { return best < 0 || !c.holds(selection[best], item) })
		}
		roles = slices.DeleteFunc(roles, func(role []int32) bool { return len(role) < 2 })
	}
	return roles, nil
}

// role is a group of items, with the entities that hold them all.
type role struct {
	items   []int32
	holders list
}

// Jumps are moves between modes: families of covers that fill different roles
// over the same items, such as all the rows of a grid or all its columns.
type Jumps struct {
	// regions lists, for groups of items that share no role, the roles of each family.
	regions [][][]role
	// Reach is the most that a jump changes the size.
	Reach int
}

// NewJumps takes the roles that each of several chains found, with each chain's
// votes. A family needs a quorum. Joining families met only by chance would make
// the chains agree, and so hide that there are many more such. It returns nil if there is no jump.
func (c *Chain) NewJumps(found [][][]int32, votes []int, quorum int) *Jumps {
	var roles, families sets.Interner
	var roleVotes, familyVotes []int
	vote := func(in *sets.Interner, tally *[]int, list []int32, votes int) int32 {
		id := in.Intern(list)
		*tally = append(*tally, make([]int, in.Len()-len(*tally))...)
		(*tally)[id] += votes
		return id
	}
	rolesOf, allVotes := make([][]int32, len(found)), 0
	for i, own := range found {
		slices.SortFunc(own, slices.Compare)
		for _, items := range slices.CompactFunc(own, slices.Equal) {
			rolesOf[i] = append(rolesOf[i], vote(&roles, &roleVotes, items, votes[i]))
		}
		allVotes += votes[i]
	}
	disputed := sets.System{Items: len(c.items), Sets: roles.Lists, Copies: make([]int, roles.Len())}
	for id, votes := range roleVotes {
		if votes >= quorum && votes < allVotes {
			disputed.Copies[id] = 1
		}
	}
	regionOf, regions := disputed.ItemComponents()
	regionOfRole := func(id int32) int32 { return regionOf[roles.At(int(id))[0]] }
	for i, own := range rolesOf {
		own = slices.DeleteFunc(own, func(id int32) bool { return disputed.Copies[id] == 0 })
		slices.Sort(own)
		slices.SortStableFunc(own, func(a, b int32) int { return int(regionOfRole(a) - regionOfRole(b)) })
		for from, to := 0, 0; from < len(own); from = to {
			for to < len(own) && regionOfRole(own[to]) == regionOfRole(own[from]) {
				to++
			}
			vote(&families, &familyVotes, own[from:to], votes[i])
		}
	}
	jumps := &Jumps{regions: make([][][]role, regions)}
	regionItems := make([]int, regions)
	for _, region := range regionOf {
		regionItems[region]++
	}
	for id, votes := range familyVotes {
		own, held := families.At(id), []int32(nil)
		for _, id := range own {
			held = append(held, roles.At(int(id))...)
		}
		slices.Sort(held)
		if share := float64(len(slices.Compact(held))) / float64(regionItems[regionOfRole(own[0])]); votes >= quorum && share >= leastRegionShare && len(own) <= maxRegionRoles {
			family := make([]role, len(own))
			for i, id := range own {
				items := roles.At(int(id))
				holders := c.spell(nil, c.holders.At(int(items[0]))...)
				for _, item := range items[1:] {
					holders = c.keepHolders(holders, item)
				}
				family[i] = role{items, holders}
			}
			region := &jumps.regions[regionOfRole(own[0])]
			for _, other := range *region {
				jumps.Reach = max(jumps.Reach, len(other)-len(family), len(family)-len(other))
			}
			*region = append(*region, family)
		}
	}
	if jumps.regions = slices.DeleteFunc(jumps.regions, func(region [][]role) bool { return len(region) < 2 }); len(jumps.regions) == 0 {
		return nil
	}
	return jumps
}

// Jump is a Metropolis-Hastings move that replaces members who fill one family's
// roles with entities who fill another's.
// A chain that is only searching for a cover takes any jump that leaves it more room, and no other.
func (c *Chain) Jump(jumps *Jumps, searching bool) {
	region := jumps.regions[c.Below(len(jumps.regions))]
	at := c.Below(len(region))
	from, to := region[at], region[(at+1+c.Below(len(region)-1))%len(region)]
	size, energy := c.size, c.Energy()
	if !c.weights.allows(size + len(to) - len(from)) {
		return
	}
	logRatio := c.weights.Log(size+len(to)-len(from)) - c.weights.Log(size)
	var removed Selection
	var slots []int32
	for _, r := range from {
		filling := c.filling(r)
		if len(filling) == 0 {
			return
		}
		id := filling[c.Below(len(filling))]
		if slices.Contains(slots, id) {
			return
		}
		slots, removed = append(slots, id), append(removed, c.slots[id].set)
		logRatio += math.Log(float64(len(filling)) / float64(len(r.holders)))
	}
	c.dropSlots(slots)
	slots = slots[:0]
	for _, r := range to {
		set := r.holders[c.Below(len(r.holders))]
		if c.taken(set) {
			break
		}
		slots = append(slots, c.add(set))
	}
	if len(slots) == len(to) && c.spent <= c.budget {
		for _, r := range to {
			logRatio += math.Log(float64(len(r.holders)) / float64(len(c.filling(r))))
		}
		if rise := c.Energy() - energy; rise != 0 {
			logRatio -= c.beta * rise
		}
		if searching && len(to) < len(from) || !searching && math.Log(c.Uniform()) < logRatio {
			return
		}
	}
	c.dropSlots(slots)
	for _, set := range removed {
		c.add(set)
	}
}

// filling lists the slots whose members fill a role. The next call reuses the list.
func (c *Chain) filling(r role) []int32 {
	c.scratch = c.scratch[:0]
	for _, id := range c.order[:c.size] {
		if c.holdsAll(c.slots[id].set, r.items) {
			c.scratch = append(c.scratch, id)
		}
	}
	c.Steps += 40 + 4*int64(c.size)
	return c.scratch
}

func (m *Model) holdsAll(set int32, items []int32) bool {
	return !slices.ContainsFunc(items, func(item int32) bool { return !m.holds(set, item) })
}

func (c *Chain) dropSlots(slots []int32) {
	for _, id := range slots {
		c.drop(slices.Index(c.order, id))
	}
}
