-- Keep scores in an ordinary table, for BI tools that cannot load an extension.
-- Run it again to refresh the table: readers see the old rows or the new, never a mixture.

-- Scoring comes first, so that an error in it leaves the last snapshot in place.
DROP TABLE IF EXISTS temp.fresh_scores;
CREATE TEMP TABLE fresh_scores AS
SELECT id, name, rank, score, stderr, forced, datetime('now') AS taken_at
FROM cover_scores('expert_skills', 'require=task') JOIN experts ON id = entity;

CREATE TABLE IF NOT EXISTS expert_scores AS SELECT * FROM fresh_scores LIMIT 0;

BEGIN;
DELETE FROM expert_scores WHERE (SELECT count(*) FROM fresh_scores) >= 0; -- fails, deleting nothing, if scoring failed
INSERT INTO expert_scores SELECT * FROM fresh_scores;
COMMIT;

SELECT rank, name, round(score, 3) AS score FROM expert_scores ORDER BY rank, name LIMIT 5;
