-- Choose at most five reviews of each product that between them mention the most aspects.
-- A product gets fewer if fewer already mention everything.

SELECT by_value AS product, rank, gain AS new_aspects, stars, body
FROM cover_best('mentions', 'entity=review, item=aspect, by=product, k=5')
JOIN reviews ON id = entity
ORDER BY by_value, rank;
