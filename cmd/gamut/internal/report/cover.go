package report

import (
	"cmp"
	"context"
	"database/sql"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
)

// Cover reports on cover scores. The options cost and k shape its best cover.
func Cover(ctx context.Context, conn *sql.Conn, w io.Writer, request Request) error {
	s := newSource(conn, request)
	r := &coverReport{By: s.Options["by"], byKey: map[string]*group{}}
	for _, read := range []func(context.Context, source) error{r.readSummary, r.readItems, r.readBest, r.readScores, r.readSizes, r.readLabels} {
		if err := read(ctx, s); err != nil {
			return err
		}
	}
	for _, g := range r.Detailed {
		g.layOut()
	}
	return render(w, "cover.html", "Cover report", request, r)
}

// each passes the rows of a cover function to their groups.
func (r *coverReport) each(ctx context.Context, s source, function, columns string, use func(*group, row)) error {
	return s.call(ctx, function, columns+", "+r.byColumn(), func(values row) {
		if g := r.byKey[values.key(len(values)-1)]; g != nil {
			use(g, values)
		}
	})
}

func (r *coverReport) byColumn() string {
	if r.By == "" {
		return "NULL"
	}
	return "by_value"
}

func (r *coverReport) readSummary(ctx context.Context, s source) error {
	columns := "entities, items, forced, skipped_rows, min_size, min_proven, max_size, covers, log10_covers, method, error, roles, log10_stderr, "
	err := s.call(ctx, "cover_summary", columns+r.byColumn(), func(v row) {
		g := &group{
			Entities: v.int(0), Items: v.int(1), Forced: v.int(2), Skipped: v.int(3),
			MinSize: v.int(4), MinProven: v.flag(5), MaxSize: v.int(6), Covers: counted(v.text(7), v.float(8), v.float(12)),
			Method: v.text(9), Error: v.text(10), Name: cmp.Or(v.text(13), "(none)"), key: v.key(13),
			Uniform:  strings.EqualFold(s.Options["weighting"], "uniform"),
			Weighted: s.Options["decay"]+s.Options["weights"] != "" || strings.EqualFold(s.Options["weighting"], "geometric"),
		}
		g.Best.Limited = s.Options["k"] != ""
		if r.Roles == nil && v[11] != nil {
			r.Roles = parseRoles(v.text(11))
		}
		r.Groups = append(r.Groups, g)
	})
	// Failed groups lead, so that none is cut from the list unseen.
	slices.SortStableFunc(r.Groups, func(a, b *group) int {
		return cmp.Or(cmp.Compare(min(len(b.Error), 1), min(len(a.Error), 1)), cmp.Compare(b.Entities, a.Entities))
	})
	r.GroupCount = len(r.Groups)
	for i, g := range r.Groups {
		switch {
		case g.Error != "":
			r.Failed++
		case len(r.Detailed) < maxDetailed:
			r.Detailed = append(r.Detailed, g)
			g.Anchor = len(r.Detailed)
		}
		if i < maxGroups || g.Anchor > 0 {
			r.byKey[g.key] = g
		}
	}
	r.Groups = r.Groups[:min(len(r.Groups), maxGroups)]
	return err
}

func (r *coverReport) readItems(ctx context.Context, s source) error {
	return r.each(ctx, s, "cover_items", "item, holders, included", func(g *group, v row) {
		if g.Anchor > 0 {
			g.scarcity = append(g.scarcity, v.text(0))
		}
		if v.int(1) == 1 {
			g.SoleHeld++
		}
		if len(g.Bottlenecks) < maxBottlenecks {
			g.Bottlenecks = append(g.Bottlenecks, bottleneck{Name: v.text(0), Holders: v.int(1), Included: v.flag(2)})
		}
	})
}

func (r *coverReport) readBest(ctx context.Context, s source) error {
	return r.each(ctx, s, "cover_best", "entity, gain, unique_items, cost, optimal", func(g *group, v row) {
		best, unique := &g.Best, v.list(2)
		m := &member{entity: newEntity(v), Gain: v.int(1), Unique: unique[:min(len(unique), 4)], MoreUnique: max(len(unique)-4, 0)}
		m.Before, m.Bar = share(float64(best.Covered), float64(g.Items)), share(float64(m.Gain), float64(g.Items))
		best.Size++
		best.Covered += m.Gain
		best.Optimal = v.flag(4)
		if best.total += v.float(3); r.Roles["cost"] != "" {
			m.Cost, best.Cost = amount(v.float(3)), amount(best.total)
		}
		if g.Anchor > 0 && len(best.Members) < maxMembers {
			best.Members = append(best.Members, m)
		}
	})
}

func (r *coverReport) readScores(ctx context.Context, s source) error {
	return r.each(ctx, s, "cover_scores", "entity, score, stderr, rank, forced, item_list, super_entity", func(g *group, v row) {
		key := v.key(0)
		for _, m := range g.Best.Members {
			if m.key == key {
				m.items = v.list(5)
			}
		}
		if v.float(1) == 0 {
			return
		}
		at := slices.IndexFunc(g.Ranking, func(e *entry) bool {
			return e.Forced && v.flag(4) || v[6] != nil && e.superEntity == v.int(6) && e.Score == v.float(1)
		})
		if at < 0 && len(g.Ranking) == maxRanked {
			g.Unranked++
			return
		}
		if at < 0 {
			at = len(g.Ranking)
			g.Ranking = append(g.Ranking, &entry{
				Score: v.float(1), Margin: 2 * v.float(2), Rank: v.int(3), Forced: v.flag(4), superEntity: v.int(6),
			})
		}
		if e := g.Ranking[at]; len(e.Alike) < maxAlike || e.Forced && len(e.Alike) < maxForced {
			named := newEntity(v)
			named.items = v.list(5)
			e.Alike = append(e.Alike, named)
		} else {
			e.Others++
		}
	})
}

// readSizes lets the report stand without this chart: counting by size can be out of reach where scores are not.
func (r *coverReport) readSizes(ctx context.Context, s source) error {
	if method := strings.ToLower(s.Options["method"]); method != "exact" && method != "mcmc" {
		s.Options = maps.Clone(s.Options)
		delete(s.Options, "method") // the paper's samplers do not count by size
	}
	err := r.each(ctx, s, "cover_sizes", "size, covers, log10_covers, log10_stderr", func(g *group, v row) {
		switch {
		case v[2] == nil || v.text(1) == "0" || math.IsInf(v.float(2), 0):
		case len(g.Sizes) < maxSizes:
			g.Sizes = append(g.Sizes, size{Size: v.int(0), Covers: counted(v.text(1), v.float(2), v.float(3)), log10: v.float(2)})
		default:
			g.MoreSizes++
		}
	})
	if err != nil {
		for _, g := range r.Detailed {
			g.Sizes, g.SizesNote = nil, err.Error()
		}
	}
	return ctx.Err()
}

func (r *coverReport) readLabels(ctx context.Context, s source) error {
	if s.Label == "" {
		return nil
	}
	var shown []*entity
	for _, g := range r.byKey {
		for _, e := range g.Ranking {
			shown = append(shown, e.Alike...)
		}
		for _, m := range g.Best.Members {
			shown = append(shown, m.entity)
		}
	}
	labels := map[string]string{}
	for _, e := range shown {
		labels[e.key] = ""
	}
	input, err := s.openTable(ctx, s.Input)
	if err != nil {
		return err
	}
	err = input.scan(ctx, []string{r.Roles["entity"], s.Label}, func(v row) {
		if label, wanted := labels[v.key(0)]; wanted && label == "" {
			labels[v.key(0)] = v.text(1)
		}
	})
	for _, e := range shown {
		e.Name = cmp.Or(labels[e.key], e.Name)
	}
	return err
}
