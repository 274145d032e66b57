import type { TableSchema } from '@/lib/catalog/types';
import type { Connection } from '@/lib/connection';
import { quoteText } from '@/lib/sql/quote';
import {
  assembleTables,
  type ColumnRow,
  type KeyRow,
  type TableRow,
} from '@/server/engines/declared-schema';
import type { ReadRows } from '@/server/engines/driver';
import { exposedSchemas } from '@/server/engines/schemas';
import { columnTypeOf } from './values';

export const defaultSchemaOf = ({ schemas }: Connection) => schemas[0] ?? 'public';

const SCHEMAS = `SELECT nspname FROM pg_namespace WHERE has_schema_privilege(oid, 'USAGE')`;

/** Partitions are read through their parent. */
const relations = (schemas: string[]) => `
  pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    AND n.nspname = ANY (ARRAY[${schemas.map(quoteText).join(', ')}]::name[])
    AND c.relkind IN ('r', 'p', 'f', 'v', 'm') AND NOT c.relispartition`;

const comment = (position: string) => `
  LEFT JOIN pg_description d
    ON d.classoid = 'pg_class'::regclass AND d.objoid = c.oid AND d.objsubid = ${position}`;

// Like a view, a foreign table has no pages to sample.
const tablesIn = (schemas: string[]) => `
  SELECT n.nspname, c.relname, CASE WHEN c.relkind IN ('v', 'f') THEN 'view' ELSE 'table' END,
    d.description,
    CASE
      WHEN c.relkind = 'p' THEN (
        SELECT sum(part.reltuples::bigint) FROM pg_partition_tree(c.oid) tree
        JOIN pg_class part ON part.oid = tree.relid WHERE tree.isleaf AND part.reltuples > 0)
      WHEN c.reltuples > 0 THEN c.reltuples::bigint
    END
  FROM ${relations(schemas)} ${comment('0')}`;

const columnsIn = (schemas: string[]) => `
  SELECT n.nspname, c.relname, a.attname,
    CASE
      WHEN t.typtype = 'd' THEN format_type(t.typbasetype, t.typtypmod)
      WHEN t.typtype = 'e' THEN 'enum'
      WHEN t.typname = 'citext' THEN 'citext'
      ELSE format_type(a.atttypid, a.atttypmod)
    END,
    d.description
  FROM ${relations(schemas)}
  JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
  JOIN pg_type t ON t.oid = a.atttypid ${comment('a.attnum')}
  WHERE has_column_privilege(c.oid, a.attnum, 'SELECT')
  ORDER BY a.attnum`;

const attribute = (table: string, position: string) =>
  `(SELECT attname FROM pg_attribute WHERE attrelid = ${table} AND attnum = ${position})`;

// A key that points at a partitioned table is repeated for each partition, under a parent.
const keysIn = (schemas: string[]) => `
  SELECT n.nspname, c.relname, k.conname, ${attribute('c.oid', 'part.own')},
    tn.nspname, t.relname, ${attribute('t.oid', 'part.target')}
  FROM ${relations(schemas)}
  JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype IN ('p', 'f') AND k.conparentid = 0
  CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY AS part (own, target, position)
  LEFT JOIN pg_class t ON t.oid = k.confrelid
  LEFT JOIN pg_namespace tn ON tn.oid = t.relnamespace
  ORDER BY k.conname, part.position`;

export async function describe(connection: Connection, read: ReadRows): Promise<TableSchema[]> {
  const existing = (await read<[string]>(SCHEMAS)).flat();
  const usual = existing.filter((name) => !/^(pg_|information_schema$)/.test(name));
  const schemas = exposedSchemas(connection, existing, usual);
  return assembleTables(
    {
      tables: await read<TableRow>(tablesIn(schemas)),
      columns: await read<ColumnRow>(columnsIn(schemas)),
      keys: await read<KeyRow>(keysIn(schemas)),
    },
    {
      // The system's tables are searched first, so a bare `pg_user` would be the system's.
      isDefault: (schema, table) => schema === defaultSchemaOf(connection) && !/^pg_/.test(table),
      columnTypeOf,
    },
  );
}
