import type { DialectName } from '@/lib/catalog/types';

/** One query a line. */
const queries = (text: string) => text.trim().split(/\s*\n\s*/);

const EVERYWHERE = queries(`
  SELECT region, SUM(amount) AS total FROM orders GROUP BY region HAVING SUM(amount) > 1 ORDER BY 2 DESC LIMIT 5
  SELECT id, SUM(amount) OVER (PARTITION BY region ORDER BY placed ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM orders
  SELECT id, RANK() OVER w, LAG(amount) OVER w FROM orders WINDOW w AS (ORDER BY amount)
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3) SELECT i, (SELECT COUNT(*) FROM orders) FROM n
  WITH a AS (SELECT * FROM orders), b(s) AS (SELECT SUM(amount) FROM a) SELECT b.s FROM b, a x, a AS y
  WITH items AS (SELECT id FROM orders) SELECT items.id FROM items
  WITH t AS (SELECT id FROM orders) SELECT id FROM t UNION SELECT id FROM t EXCEPT SELECT id FROM customers
  SELECT * FROM (WITH t AS (SELECT id FROM orders) SELECT id FROM t) AS inner_query
  SELECT id FROM orders INTERSECT SELECT order_id FROM items
  SELECT c.name FROM customers c WHERE EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.id) AND c.id NOT IN (SELECT order_id FROM items)
  SELECT orders.id, sku FROM (orders LEFT JOIN items ON items.order_id = orders.id) JOIN customers ON customers.id = orders.customer_id
  SELECT o.*, c.name FROM orders o CROSS JOIN customers c
  SELECT id FROM orders JOIN (SELECT id FROM orders) AS again USING (id)
  SELECT CASE WHEN (amount > 30) THEN ('big') ELSE (region) END, CAST(amount AS DECIMAL(10, 2)), COALESCE(NULLIF(ref, ''), '-') FROM orders
  SELECT COUNT(DISTINCT(region)), MAX(amount) - -1, 1e3, .5 FROM orders WHERE amount BETWEEN (1) AND (200) AND ref NOT LIKE '%/*%'
  SELECT 城市, SUM(销售额) AS 合计 FROM 门店 GROUP BY 城市
  SELECT '😀''', (SELECT MAX(amount) FROM orders), '' FROM customers /* FROM nowhere */ -- ;
  WITH final AS (SELECT * FROM orders) SELECT old.id, date.id, 1 percent FROM final old JOIN orders next ON next.id = old.id, orders date
  SELECT ID FROM orders AS O WHERE O.id > 0;;
  SELECT amount AS value, region AS comment, ref AS copy, placed AS date, id AS year FROM orders
`);

const OWN: Record<DialectName, string[]> = {
  duckdb: queries(String.raw`
    FROM orders
    FROM orders SELECT id WHERE amount // 2 > 1
    SELECT * EXCLUDE (ref) REPLACE (amount * 2 AS amount) FROM ORDERS
    SELECT region, SUM(amount) FILTER (WHERE id > 0) FROM main.orders GROUP BY ALL ORDER BY ALL
    SELECT main.orders.id FROM main.orders
    SELECT main.orders.id FROM orders
    SELECT MAX(COLUMNS('amount|id')) FROM "Orders"
    SELECT id FROM orders QUALIFY row_number() OVER (PARTITION BY region ORDER BY amount) = 1
    SELECT DISTINCT ON (region) region, id FROM orders ORDER BY region, amount
    SELECT * FROM range(3) r(i), generate_series(1, 2) AS g(j), unnest([1, 2]) u(k)
    SELECT * FROM generate_series(DATE '2026-01-01', DATE '2026-03-01', INTERVAL 1 MONTH)
    SELECT * FROM unnest(['a', 'b']) WITH ORDINALITY AS t(x, n)
    SELECT * FROM (VALUES (1, 'a'), (2, 'b')) AS v(n, s)
    VALUES (1), (2)
    SELECT list_transform([1, 2], lambda x: x + 1), [x * 2 FOR x IN [1, 2] IF x > 1], {'a': 1}.a, [1, 2, 3][1:2]
    SELECT name.upper().lower(), name ILIKE 'a%', name SIMILAR TO 'A.*', id IN [1, 2], id ** 2 FROM customers
    SELECT date_trunc('month', placed), placed + INTERVAL (id) DAY, strftime(placed, '%Y'), EXTRACT(YEAR FROM placed), date_diff('day', placed, DATE '2027-01-01') FROM orders
    SELECT quantile_cont(amount, 0.5), percentile_cont(0.5) WITHIN GROUP (ORDER BY amount), arg_max(id, amount), string_agg(ref, ',' ORDER BY id) FROM orders
    SELECT region, GROUPING(region), SUM(amount) FROM orders GROUP BY GROUPING SETS ((region), ())
    SELECT * FROM orders PIVOT (SUM(amount) FOR region IN ('East', 'West'))
    SELECT * FROM (SELECT id, amount, customer_id FROM orders) UNPIVOT (v FOR k IN (amount, customer_id))
    PIVOT orders ON region IN ('East', 'West') USING SUM(amount) GROUP BY customer_id
    UNPIVOT orders ON amount, customer_id INTO NAME k VALUE v
    SELECT o.id FROM orders o ASOF JOIN orders p ON o.placed > p.placed
    SELECT id FROM orders ANTI JOIN items ON id = order_id
    SELECT id FROM orders UNION ALL BY NAME SELECT id, name FROM customers
    SELECT * FROM customers c, LATERAL (SELECT MAX(amount) FROM orders WHERE customer_id = c.id) AS m(top)
    SELECT TRY_CAST(ref AS INTEGER), amount::DECIMAL(9, 2), $$it's$$, E'a\'b', 'a\', 1_000, '{"a":1}'->>'a', FROM orders
    SELECT total: SUM(amount) FROM orders
    SELECT o.id FROM o: orders
    SELECT COUNT(*) FROM orders USING SAMPLE 100 ROWS
    SELECT COUNT(*) FROM orders TABLESAMPLE reservoir(100 ROWS) REPEATABLE (1)
    WITH t AS MATERIALIZED (FROM orders) SELECT t FROM t
    SELECT last_value(ref IGNORE NULLS) OVER (ORDER BY placed RANGE BETWEEN INTERVAL 7 DAYS PRECEDING AND CURRENT ROW) FROM orders
    (SELECT id FROM orders ORDER BY id LIMIT 1) UNION ALL (SELECT id FROM customers ORDER BY id LIMIT 1)
    SELECT key, value FROM json_each('{"a":1}')
    SELECT position('c' IN name), substring(name FROM 1 FOR 2), trim(BOTH 'A' FROM name), name IS DISTINCT FROM 'a' FROM customers
  `),
  sqlite: queries(String.raw`
    SELECT [id], ${'`region`'}, "ref" FROM [orders]
    SELECT main.orders.id FROM main.ORDERS
    SELECT id FROM 'orders'
    SELECT strftime('%Y', placed), date(placed, '+1 day'), julianday(placed), iif(amount > 1, 'a\', 'b'), printf('%d', id) FROM orders
    SELECT group_concat(ref, '; '), total(amount), COUNT(*) FILTER (WHERE amount > 30) FROM orders
    SELECT key, value FROM json_each('[1, 2]')
    SELECT j.value, o.id FROM orders o, json_tree(json_array(o.id)) AS j
    SELECT id FROM orders WHERE ref GLOB 'A*' OR region IS NOT 'West' OR ref NOTNULL OR id == 1 ORDER BY ref COLLATE NOCASE LIMIT 0, 5
    WITH b AS (SELECT * FROM a), a AS (SELECT id FROM orders) SELECT * FROM b
    WITH n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n WHERE i < 3) SELECT * FROM n
    WITH v(a, b) AS (VALUES (1, 2), (3, 4)) SELECT * FROM v
    VALUES (1), (2)
    SELECT hex(x'ab'), 0x10, '{"a":1}' ->> '$.a', replace(name, 'A', 'B'), name 'label' FROM customers
    SELECT id FROM orders WHERE (id, region) IN (VALUES (10, 'East'))
    SELECT id FROM orders NATURAL JOIN items
  `),
  postgres: queries(String.raw`
    SELECT DISTINCT ON (region) region, id FROM ORDERS ORDER BY region, amount DESC NULLS LAST
    SELECT d::date, g.g FROM generate_series('2026-01-01'::date, '2026-03-01', '1 month') AS d, generate_series(1, 2) g
    SELECT t.x, t.n FROM unnest(ARRAY['a', 'b']) WITH ORDINALITY AS t(x, n)
    SELECT s.n FROM orders o CROSS JOIN LATERAL generate_series(1, o.customer_id) s(n)
    SELECT s.n FROM orders o, LATERAL unnest(ARRAY[o.id]) AS s(n)
    SELECT e.value, p.key FROM jsonb_array_elements('[1]') e, jsonb_each_text('{"a":1}') AS p
    SELECT r.a FROM json_to_recordset('[{"a":1}]') AS r(a numeric(9, 2), b text)
    SELECT '{"a":[1]}'::jsonb #>> '{a,0}', '{"a":1}'::jsonb ? 'a', '{"a":1}'::jsonb @> '{}', ARRAY[1] && ARRAY[1], (ARRAY[1, 2])[1]
    SELECT to_char(placed, 'YYYY-MM'), date_trunc('month', placed) AT TIME ZONE 'UTC', placed + INTERVAL '1 day', EXTRACT(EPOCH FROM placed), age(placed, DATE '2020-01-01') FROM orders
    SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY amount), string_agg(ref, ',' ORDER BY id), SUM(amount) FILTER (WHERE id > 0)::double precision FROM orders
    SELECT region, SUM(amount) FROM orders GROUP BY ROLLUP (region) ORDER BY 1 OFFSET 0 FETCH FIRST 5 ROWS ONLY
    SELECT name ~* '^a', name ILIKE ANY (ARRAY['a%']), id = ALL (SELECT id FROM orders), $x$it's$x$, E'a\'b', 'a\' FROM customers /* a /* nested */ comment */
    SELECT * FROM customers c LEFT JOIN LATERAL (SELECT MAX(amount) FROM orders WHERE customer_id = c.id) m ON true
    SELECT * FROM (VALUES (1, 'a')) v(n, s)
    SELECT a, b FROM customers AS c(a, b)
    SELECT to_jsonb(o), ARRAY(SELECT id FROM customers ORDER BY id) FROM orders o
    WITH t AS NOT MATERIALIZED (SELECT id FROM orders) SELECT * FROM t FULL JOIN items ON id = order_id
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i % 2 + 1 FROM n) CYCLE i SET seen USING path SELECT i FROM n
    SELECT (DATE '2026-01-01', DATE '2026-02-01') OVERLAPS (placed, placed), make_interval(days => id)::text FROM orders
  `),
  mysql: queries(String.raw`
    SELECT ${'`id`'}, "it's", 'a\'b', "a\"b", 'c\\' FROM ${'`orders`'} # a comment
    SELECT amount--1, amount DIV 3, amount MOD 3, ref <=> NULL, ref REGEXP '^A', id AS 1月 FROM orders LIMIT 0, 5
    SELECT DATE_FORMAT(placed, '%Y-%m'), DATE_ADD(placed, INTERVAL (id) DAY), TIMESTAMPDIFF(MONTH, placed, '2027-01-01'), EXTRACT(YEAR_MONTH FROM placed) FROM orders
    SELECT region, GROUP_CONCAT(DISTINCT ref ORDER BY ref SEPARATOR '; '), SUM(IF(amount > 30, 1, 0)) FROM orders GROUP BY region
    SELECT region, SUM(amount) FROM orders GROUP BY region WITH ROLLUP
    SELECT CAST(amount AS UNSIGNED), CONVERT(ref USING utf8mb4), CONVERT(amount, CHAR(9)), INSERT(ref, 1, 1, 'x'), TRUNCATE(amount, -1), _utf8mb4'a' FROM orders
    SELECT 1 FROM DUAL
    SELECT o.id FROM orders o STRAIGHT_JOIN customers c ON c.id = o.customer_id
    SELECT j.a FROM JSON_TABLE('[{"a":1}]', '$[*]' COLUMNS (a INT PATH '$.a')) AS j
    (SELECT id FROM orders ORDER BY id LIMIT 1) UNION ALL (SELECT id FROM customers ORDER BY id LIMIT 1)
  `),
  trino: queries(String.raw`
    SELECT t.x, t.n FROM orders CROSS JOIN UNNEST(ARRAY[id, amount]) WITH ORDINALITY AS t(x, n)
    SELECT d FROM UNNEST(sequence(DATE '2026-01-01', DATE '2026-03-01', INTERVAL '1' MONTH)) t(d)
    SELECT transform(ARRAY[1, 2], x -> x + 1), reduce(ARRAY[1], 0, (s, x) -> s + x, s -> s), MAP(ARRAY['a'], ARRAY[1])['a'], CAST(ROW(1) AS ROW(a INTEGER)).a
    SELECT date_format(placed, '%Y'), date_add('day', 1, placed), TRY(1 / id), TRY_CAST(ref AS INTEGER), 'a\' FROM "ORDERS"
    SELECT approx_distinct(id), max_by(id, amount), count_if(amount > 30), listagg(ref, ',') WITHIN GROUP (ORDER BY id) FROM orders
    SELECT region, SUM(amount) FROM orders GROUP BY CUBE (region) ORDER BY 1 OFFSET 0 LIMIT 5
    SELECT * FROM (VALUES 1, 2) AS v(n)
    SELECT COUNT(*) FROM orders TABLESAMPLE BERNOULLI (100)
  `),
};

/** Everyday analytics on the shop's tables, which the gate must pass unharmed. */
export const honestQueries = (dialect: DialectName) => [...EVERYWHERE, ...OWN[dialect]];
