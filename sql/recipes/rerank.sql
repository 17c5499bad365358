-- Re-rank the hits of a vector search so that the first page is not one answer five times.

-- By relevance alone.
SELECT title, relevance FROM hits ORDER BY relevance DESC LIMIT 5;

-- Relevant and unlike each other. A function cannot see this statement's CTEs, so the hits go in as JSON.
-- Put your own search in place of `nearest`; write hex(vector) if vectors are stored as blobs.
WITH nearest AS (SELECT * FROM hits ORDER BY relevance DESC LIMIT 200)
SELECT rank, title, relevance
FROM diverse_best(
  (SELECT json_group_array(json_object('id', id, 'quality', relevance, 'vector', json(vector))) FROM nearest), 'k=5')
JOIN hits USING (id)
ORDER BY rank;
