-- Survey a literature: four chains of citations on different subjects, each read oldest first.

SELECT path, year, title
FROM path_best('citations', 'nodes=papers, text=''title, abstract'', time=year, k=4, length=4')
JOIN papers ON id = node
ORDER BY path, step;
