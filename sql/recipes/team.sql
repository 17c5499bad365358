-- Staff a project: who could cover the task's skills, given their rates and the people already on it?

CREATE TEMP VIEW staff AS
SELECT name AS entity, skill AS item, rate
FROM experts JOIN expert_skills ON expert = id;

CREATE TEMP VIEW on_board AS SELECT 'Analyst A';
CREATE TEMP VIEW on_leave AS SELECT 'Full stack B';

-- The cheapest team.
SELECT entity AS expert, cost AS rate, unique_items AS only_one_with, sum(cost) OVER (ORDER BY rank) AS total_rate
FROM cover_best('staff', 'require=task, include=on_board, exclude=on_leave, cost=rate');

-- Whom to call first: the share of small teams that each expert is in.
SELECT entity AS expert, round(score, 2) AS score, rate
FROM cover_scores('staff', 'require=task, include=on_board, exclude=on_leave')
JOIN experts ON name = entity
WHERE NOT forced
ORDER BY rank, rate
LIMIT 5;

-- The skills still open that are hardest to find.
SELECT item AS skill, holders
FROM cover_items('staff', 'require=task, include=on_board, exclude=on_leave')
WHERE NOT included
LIMIT 3;
