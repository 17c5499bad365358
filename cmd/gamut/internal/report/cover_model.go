package report

import "strings"

// How much of a large result fits on a page.
const (
	maxRanked      = 20
	maxAlike       = 3 // names shown for a set of interchangeable entities
	maxForced      = 8 // and for those that every cover needs
	maxColumns     = 36
	maxBottlenecks = 10
	maxMembers     = 40
	maxSizes       = 12
	maxDetailed    = 12
	maxGroups      = 200
)

type coverReport struct {
	By         string
	Groups     []*group // the largest first
	Detailed   []*group
	GroupCount int
	Failed     int
	byKey      map[string]*group
	Roles      map[string]string
}

// group is one problem: the whole input, or one value of the by column.
type group struct {
	Name, Error, Method string
	Anchor              int // its number among the detailed groups, or 0

	Entities, Items, Forced, Skipped int
	MinSize, MaxSize                 int
	MinProven                        bool
	Covers                           string
	Uniform, Weighted                bool // neither, under the step weighting

	Ranking    []*entry
	Unranked   int // entities with a score that are too far down to show
	Estimated  bool
	SharedLead bool
	Scale      float64 // the score at the full length of a bar

	Bottlenecks []bottleneck
	SoleHeld    int // items with one holder
	Best        bestCover
	Matrix      matrix
	Sizes       []size
	MoreSizes   int
	SizesNote   string

	key      string
	scarcity []string // the required items, scarcest first
}

// entity has its id, until a label replaces it.
type entity struct {
	Name, key string
	items     []string
}

// newEntity marks an id that is a number, which would else read as a count or a rank.
func newEntity(v row) *entity {
	e := &entity{Name: v.text(0), key: v.key(0)}
	if strings.Trim(e.Name, "0123456789") == "" {
		e.Name = "#" + e.Name
	}
	return e
}

// entry is a line of the ranking: entities with the same items, or all those that every cover needs.
type entry struct {
	Alike          []*entity
	Others         int // interchangeable entities not named
	Rank           int
	Score, Margin  float64
	Forced         bool
	Bar, Low, High float64
	superEntity    int
}

type bottleneck struct {
	Name     string
	Holders  int
	Included bool
	Bar      float64
}

type bestCover struct {
	Members          []*member
	Size, Covered    int
	Cost             string
	Optimal, Limited bool
	total            float64
}

type member struct {
	*entity
	Gain        int
	Unique      []string
	MoreUnique  int
	Cost        string
	Before, Bar float64
}

type size struct {
	Size   int
	Covers string
	Bar    float64
	log10  float64
}
