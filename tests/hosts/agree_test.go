//go:build hosts

package hosts

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/sqlite-gamut/gamut/sqlext"
)

// unrounded calls show every digit of every column, exact and sampled.
var unrounded = []string{
	"SELECT id, cover_score('expert_skills', id, 'require=task') AS score FROM experts",
	"SELECT * FROM cover_scores('mentions', 'by=product')",
	"SELECT * FROM cover_scores('expert_skills', 'method=mcmc, tolerance=0.1, seed=7')",
	"SELECT * FROM cover_scores('expert_skills', 'method=compressed_ic, weighting=uniform, samples=2000')",
	"SELECT * FROM cover_summary('expert_skills')",
	"SELECT * FROM cover_items('expert_skills')",
	"SELECT * FROM cover_sizes('expert_skills')",
	"SELECT * FROM cover_best('SELECT expert, skill, rate FROM expert_skills JOIN experts ON id = expert', 'cost=rate')",
	"SELECT * FROM cover_sample('expert_skills', 'draws=5, seed=3')",
	"SELECT kendall_tau(id, rate) AS tau FROM experts",
	`SELECT * FROM cover_scores('[["zoë","日本語"],["zoë",2],["x''y",2],[9007199254740991,"日本語"]]')`,
	"SELECT * FROM path_sample('citations', 'nodes=papers, text=abstract, time=year, k=3, length=3, draws=4, seed=1')",
	"SELECT * FROM path_sample('citations', 'undirected=1, k=2, length=4, draws=4')",
	"SELECT * FROM path_best('citations', 'nodes=papers, text=title, time=year, k=3, length=3')",
	"SELECT * FROM path_summary('citations', 'length=3')",
	"SELECT * FROM diverse_sample('SELECT id, relevance AS quality, vector FROM hits', 'k=3, draws=5')",
	"SELECT * FROM diverse_best('SELECT id, relevance AS quality, vector FROM hits', 'k=4')",
	"SELECT * FROM text_links('SELECT id, body AS text, date AS time FROM news')",
	"SELECT * FROM text_scores('SELECT id, body AS text FROM news')",
	"SELECT * FROM text_threads('SELECT id, body AS text, date AS time FROM news', 'k=3, length=3')",
}

var mistakes = []string{
	"SELECT * FROM cover_scores('expert_skills', 'max_sise=3')",
	"SELECT cover_score('no_such_table', 1)",
	"SELECT * FROM path_sample('citations', 'k=0')",
}

func TestHostsAgree(t *testing.T) {
	t.Parallel()
	queries := slices.Clone(unrounded)
	for _, f := range sqlext.Functions() {
		queries = append(queries, f.Example)
	}
	file, all := sampleFile(t), slices.Concat(queries, mistakes)
	want := askGo(t, file, all)
	for i, a := range want {
		if fails := i >= len(queries); fails != (a.Error != "") || fails != (len(a.Rows) == 0) {
			t.Errorf("%s\ngives %s", all[i], encode(a))
		}
	}
	others := maps.Clone(sessionHosts)
	delete(others, "go")
	others["datasette"] = askDatasette
	for name, ask := range others {
		t.Run(name, func(t *testing.T) {
			got := ask(t, file, all)
			for i, a := range want {
				if encode(got[i].Rows) != encode(a.Rows) || !strings.Contains(got[i].Error, a.Error) {
					t.Errorf("%s\n got %s\nwant %s", all[i], encode(got[i]), encode(a))
				}
			}
		})
	}
}
