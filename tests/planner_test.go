package tests

import (
	"strings"
	"testing"
)

// A lookup by key must find the very rows that SQLite's own comparison does.
func TestJoinsAgreeWithAPlainTable(t *testing.T) {
	s := open(t, ":memory:", `CREATE TABLE t(entity, item);
		INSERT INTO t VALUES (1,1), ('01',1), ('1.0',1), ('2',1), (3.0,1), (2.5,1), ('2.50',1), ('abc',1), ('ABC',1), (x'34',1), (' 5',1), ('1e1',1);
		CREATE TABLE plain(entity); INSERT INTO plain SELECT entity FROM cover_scores('t');
		CREATE TABLE keys(as_given, as_integer INTEGER, as_text TEXT, as_real REAL, any_case TEXT COLLATE NOCASE);
		INSERT INTO keys SELECT v, v, v, v, v FROM (SELECT entity AS v FROM t UNION ALL VALUES (2), ('3'), (4), (5), (10), (NULL))`)
	for _, condition := range []string{
		"as_given = entity", "as_integer = entity", "as_text = entity", "as_real = entity", "any_case = entity",
		"entity = as_integer + 0", "entity IN (as_integer, 'abc')", "entity = as_text OR entity = 1",
	} {
		query := "SELECT keys.rowid, quote(entity) FROM keys LEFT JOIN plain ON " + condition + " ORDER BY 1, 2"
		s.gives(strings.Replace(query, "plain", "cover_scores('t')", 1), s.rows(query))
	}
}

func TestAnInnerLoopLooksRowsUp(t *testing.T) {
	s := withSamples(t)
	// The plan's number holds the key column, plus one, in bits 2 to 7.
	plan := s.rows(`EXPLAIN QUERY PLAN SELECT * FROM experts LEFT JOIN cover_scores('expert_skills') ON entity = id`)
	if !strings.Contains(plan, "VIRTUAL TABLE INDEX 5:") {
		t.Error(plan)
	}
}

func TestJoinsKeepTheFunctionsOrder(t *testing.T) {
	s := withSamples(t)
	s.exec(`CREATE TABLE unindexed AS SELECT * FROM experts`)
	want := s.rows(`SELECT entity FROM cover_scores('expert_skills')`)
	s.gives(`SELECT id FROM experts JOIN cover_scores('expert_skills') ON entity = id`, want,
		`SELECT id FROM unindexed JOIN cover_scores('expert_skills') ON entity = id`, want,
		`SELECT entity FROM cover_scores('expert_skills') WHERE entity IN (SELECT id FROM experts)`, want)
}

func TestOptionsSurviveOuterJoins(t *testing.T) {
	s := open(t, ":memory:", threeEntities, `CREATE TABLE e(id); INSERT INTO e VALUES (1), (2), (9)`)
	const scores = "cover_scores('t', 'max_size=1')"
	s.gives(
		`SELECT id, score FROM e LEFT JOIN `+scores+` ON entity = id`, "1|1; 2|0; 9|NULL",
		`SELECT id, score FROM `+scores+` LEFT JOIN e ON entity = id`, "1|1; 2|0; NULL|0",
		`SELECT id, score FROM e RIGHT JOIN `+scores+` ON entity = id ORDER BY entity`, "1|1; 2|0; NULL|0",
		`SELECT id, score FROM `+scores+` RIGHT JOIN e ON entity = id ORDER BY id`, "1|1; 2|0; 9|NULL",
		`SELECT id, score FROM e FULL JOIN `+scores+` ON entity = id ORDER BY id`, "NULL|0; 1|1; 2|0; 9|NULL",
		`SELECT id, count(score) FROM e LEFT JOIN cover_scores('t', 'max_size=' || id) ON score > 0 GROUP BY id`, "1|1; 2|3; 9|3",
	)
}

func TestCallsNestAndRecurse(t *testing.T) {
	s := open(t, ":memory:", threeEntities)
	s.gives(
		`WITH RECURSIVE r(size, covers) AS (VALUES (0, NULL) UNION ALL
			SELECT size + 1, s.covers FROM r, cover_summary('t', 'max_size=' || (size + 1)) AS s WHERE size < 3)
		SELECT covers FROM r`, "NULL; 1; 4; 5",
		`SELECT entity FROM cover_best('t', 'exclude=''SELECT entity FROM cover_scores(''''t'''') WHERE rank = 1''')`, "2; 3",
	)
	s.exec(`CREATE TABLE log(score);
		CREATE TEMP TRIGGER rescore AFTER INSERT ON t BEGIN
			INSERT INTO log SELECT score FROM cover_scores('t', 'max_size=1') WHERE entity = 1;
			INSERT INTO log VALUES (cover_score('t', 1, 'max_size=1'));
		END;
		INSERT INTO t VALUES (2, 'a'), (2, 'b')`)
	s.gives(`SELECT * FROM log`, "1; 1; 0.5; 0.5")

	s.exec(`CREATE TEMP VIEW loop AS SELECT entity, cover_score('loop', 1) FROM cover_scores('loop')`)
	_, err := s.try(t.Context(), `SELECT * FROM loop`)
	if want := "cover_scores: calls are nested more than 16 deep; does a view or stored table read itself?"; err == nil || err.Error() != want {
		t.Error(err)
	}
}
