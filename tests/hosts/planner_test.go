//go:build hosts

package hosts

import (
	"strings"
	"testing"
)

// SQLite's versions plan these differently. In each, $ stands for the scores.
var shapes = []string{
	"SELECT id, (SELECT score FROM $ WHERE entity = id) AS score FROM experts ORDER BY id",
	"SELECT id, (SELECT count(*) FROM $ WHERE entity < id) AS n FROM experts ORDER BY id",
	"SELECT id FROM experts WHERE EXISTS (SELECT 1 FROM $ WHERE entity = id AND rank <= 5) ORDER BY id",
	"SELECT id, (SELECT max(score) FROM expert_skills JOIN $ ON entity = expert WHERE expert <> id) AS top FROM experts ORDER BY id",
	"SELECT id, (SELECT (SELECT rank FROM $ WHERE entity = expert) FROM expert_skills WHERE expert = id) AS r FROM experts ORDER BY id",
	"SELECT id, score FROM experts CROSS JOIN $ ON entity = id ORDER BY id",
	"SELECT id, score FROM experts LEFT JOIN $ ON entity = id + 10 ORDER BY id",
	"SELECT id, score FROM experts LEFT JOIN $ ON entity = id AND rank <= 3 ORDER BY id",
	"SELECT entity, score, name FROM $ LEFT JOIN experts ON id = entity + 10 ORDER BY entity",
	"SELECT id, entity, score FROM $ RIGHT JOIN experts ON id = entity + 10 ORDER BY id",
}

// These scan the right side a second time, for the rows that found no match.
var twoPassShapes = []string{
	"SELECT id, entity, score FROM experts RIGHT JOIN (SELECT * FROM $) ON id = entity + 10 ORDER BY entity",
	"SELECT id, entity, score FROM experts FULL JOIN $ ON id = entity + 10 ORDER BY id, entity",
}

const (
	scoresCall  = "cover_scores('expert_skills', 'require=task')"
	storeScores = "CREATE VIRTUAL TABLE stored USING cover_scores(expert_skills, require=task)"
	viewScores  = "CREATE VIEW viewed AS SELECT * FROM stored"
	countReads  = "SELECT gamut_stats() ->> 'reads' AS reads"
)

func TestJoinsAndSubqueriesMatchASnapshotAndReadOnce(t *testing.T) {
	t.Parallel()
	file := sampleFile(t, storeScores, viewScores, "CREATE TABLE snapshot AS SELECT * FROM "+scoresCall)
	var statements []string
	var allowed []float64
	for reads, list := range [][]string{shapes, twoPassShapes} {
		for _, shape := range list {
			for _, scores := range []string{scoresCall, "stored", "viewed"} {
				statements = append(statements,
					strings.Replace(shape, "$", "snapshot", 1), countReads, strings.Replace(shape, "$", scores, 1), countReads)
				allowed = append(allowed, float64(reads+1))
			}
		}
	}
	for name, ask := range sessionHosts {
		t.Run(name, func(t *testing.T) {
			answers := ask(t, file, statements)
			for i, most := range allowed {
				want, before, got, after := answers[4*i], answers[4*i+1], answers[4*i+2], answers[4*i+3]
				if len(want.Rows) == 0 || encode(got) != encode(want) {
					t.Errorf("%s\n got %s\nwant %s", statements[4*i+2], encode(got), encode(want))
				}
				if reads := after.Rows[0]["reads"].(float64) - before.Rows[0]["reads"].(float64); reads < 1 || reads > most {
					t.Errorf("%s\nread its input %v times", statements[4*i+2], reads)
				}
			}
		})
	}
}

// SQLite 3.40 withholds the arguments of any table-valued function on the right of
// a RIGHT JOIN. Its own json_each then gives wrong rows; Gamut must fail instead.
func TestRightJoinToACallIsRightOrRefused(t *testing.T) {
	t.Parallel()
	const shape = "SELECT id, entity, score FROM experts RIGHT JOIN $ ON id = entity + 10 ORDER BY entity"
	file := sampleFile(t, storeScores, "CREATE TABLE snapshot AS SELECT * FROM "+scoresCall)
	for name, ask := range sessionHosts {
		answers := ask(t, file, []string{"SELECT sqlite_version() AS version",
			strings.Replace(shape, "$", "snapshot", 1), strings.Replace(shape, "$", "stored", 1), strings.Replace(shape, "$", scoresCall, 1)})
		old, want, stored, called := strings.HasPrefix(answers[0].Rows[0]["version"].(string), "3.40."), encode(answers[1]), answers[2], answers[3]
		if refused := old && called.Error == "no query solution"; encode(stored) != want || !refused && encode(called) != want {
			t.Errorf("%s:\nstored %s\ncalled %s\n  want %s", name, encode(stored), encode(called), want)
		}
	}
}

func TestStoredTableFollowsItsRows(t *testing.T) {
	t.Parallel()
	const scores = "SELECT entity, score FROM v ORDER BY entity"
	const first, second = `[{"entity":"a","score":1},{"entity":"b","score":1}]`, `[{"entity":"a","score":1},{"entity":"b","score":0.5}]`
	steps := []struct{ statement, rows string }{
		{"PRAGMA trusted_schema = OFF", "null"},
		{"CREATE TABLE pairs AS SELECT column1 AS entity, column2 AS item FROM (VALUES ('a', 1), ('b', 2))", "null"},
		{"CREATE VIRTUAL TABLE s USING cover_scores(pairs, weighting=uniform)", "null"},
		{"CREATE VIEW v AS SELECT * FROM s", "null"},
		{scores, first},
		{"BEGIN", "null"},
		{"INSERT INTO pairs VALUES ('a', 2)", "null"},
		{scores, second},
		{"ROLLBACK", "null"},
		{scores, first},
		{"VACUUM", "null"},
		{scores, first},
		{"DROP TABLE s", "null"},
		{"SELECT count(*) AS n FROM pairs", `[{"n":2}]`},
	}
	var statements []string
	for _, step := range steps {
		statements = append(statements, step.statement)
	}
	for name, ask := range sessionHosts {
		t.Run(name, func(t *testing.T) {
			for i, got := range ask(t, sampleFile(t), statements) {
				if got.Error != "" || encode(got.Rows) != steps[i].rows {
					t.Errorf("step %d, %s: got %s, want %s", i, steps[i].statement, encode(got), steps[i].rows)
				}
			}
		})
	}
}

func TestViewInAFileCannotCallFunctions(t *testing.T) {
	t.Parallel()
	file := sampleFile(t, "CREATE VIEW a AS SELECT * FROM "+scoresCall, "CREATE VIEW b AS "+triangle)
	for name, ask := range sessionHosts {
		for _, got := range ask(t, file, []string{"SELECT * FROM a", "SELECT * FROM b"}) {
			if !strings.Contains(got.Error, "unsafe use of") {
				t.Errorf("%s: got %s, want a refusal", name, encode(got))
			}
		}
	}
}
