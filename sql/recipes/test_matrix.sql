-- Shrink a test suite from a wide matrix: a row for each test, a column for each feature.

-- Gamut reads (entity, item) pairs. json_each turns the columns into rows.
CREATE TEMP VIEW exercised AS
SELECT test AS entity, cell.key AS item
FROM coverage_matrix, json_each(json_object(
  'adding', adding, 'merging', merging, 'removing', removing, 'clearing', clearing, 'discount', discount,
  'tax', tax, 'charge', charge, 'decline', decline, 'refund', refund
)) AS cell
WHERE CAST(cell.value AS REAL) > 0;

SELECT entity AS test, gain AS new_features, unique_items AS only_one_with FROM cover_best('exercised');
