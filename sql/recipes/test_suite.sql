-- Shrink a test suite without losing a covered line, from a table of (test, file, line, hits).

-- A line is named by its file and number together, and counts only where the test reached it.
CREATE TEMP VIEW reached AS
SELECT test AS entity, file || ':' || line AS item, seconds
FROM coverage JOIN tests ON name = test
WHERE hits > 0;

-- The fewest tests.
SELECT entity AS test, gain AS new_lines, optimal FROM cover_best('reached');

-- The quickest tests.
SELECT entity AS test, cost AS seconds, gain AS new_lines, optimal FROM cover_best('reached', 'cost=seconds');

-- Tests that no suite can do without.
SELECT entity AS test FROM cover_scores('reached') WHERE forced;

-- Lines that no test reaches. No suite above covers them.
SELECT file, line FROM coverage GROUP BY file, line HAVING max(hits) = 0;
