-- Sum up a stream of news as four storylines. The documents need text and a date, but no links.

SELECT path AS storyline, CASE step WHEN 1 THEN keywords END AS keywords, date, headline
FROM text_threads('news', 'text=''headline, body'', time=date, k=4, length=4')
JOIN news USING (id)
ORDER BY path, step;
