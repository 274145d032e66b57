import { Grid, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import {
  type Connection,
  type ConnectionSummary,
  connectionSchema,
  SERVER_DIALECTS,
} from '@/lib/connection';
import type { Fields } from '../ui/form';
import { SERVER_NAMES } from './dataset-labels';

const DEFAULT_PORTS = { postgres: 5432, mysql: 3306, trino: 8080 };
const { dialect: dialectSchema, tls: tlsSchema } = connectionSchema.shape;

/** Turns what these fields submit into a connection, for the server to validate. */
export function connectionOf({ port, schemas, ca, ...fields }: Fields) {
  const dialect = dialectSchema.parse(fields.dialect);
  return {
    ...fields,
    port: Number(port || DEFAULT_PORTS[dialect]),
    schemas: String(schemas)
      .split(/[,，]/)
      .map((name) => name.trim())
      .filter(Boolean),
    ca: ca || undefined,
  };
}

export function ConnectionFields({ initial }: { initial?: ConnectionSummary }) {
  const t = useTranslations('connection');
  const [dialect, setDialect] = useState<Connection['dialect']>(initial?.dialect ?? 'postgres');
  const [tls, setTls] = useState<Connection['tls']>(initial?.tls ?? 'verify');
  const half = { base: 12, xs: 6 };
  return (
    <Grid gap="sm">
      <Grid.Col span={half}>
        <NativeSelect
          name="dialect"
          label={t('engine')}
          data={SERVER_DIALECTS.map((value) => ({ value, label: SERVER_NAMES[value] }))}
          value={dialect}
          onChange={({ target }) => setDialect(dialectSchema.parse(target.value))}
        />
      </Grid.Col>
      <Grid.Col span={half}>
        <NativeSelect
          name="tls"
          label={t('tls')}
          data={tlsSchema.options.map((value) => ({ value, label: t(`tlsModes.${value}`) }))}
          value={tls}
          onChange={({ target }) => setTls(tlsSchema.parse(target.value))}
        />
      </Grid.Col>
      <Grid.Col span={9}>
        <TextInput
          name="host"
          label={t('host')}
          placeholder="db.example.com"
          defaultValue={initial?.host}
          required
          data-autofocus
        />
      </Grid.Col>
      <Grid.Col span={3}>
        <TextInput
          name="port"
          label={t('port')}
          inputMode="numeric"
          pattern="\d{1,5}"
          placeholder={String(DEFAULT_PORTS[dialect])}
          defaultValue={initial?.port}
        />
      </Grid.Col>
      <Grid.Col span={half}>
        <TextInput
          name="database"
          label={t(dialect === 'trino' ? 'catalog' : 'database')}
          defaultValue={initial?.database}
          required
        />
      </Grid.Col>
      <Grid.Col span={half}>
        <TextInput
          name="schemas"
          label={t('schemas')}
          placeholder={t('schemasHint')}
          defaultValue={initial?.schemas.join(', ')}
        />
      </Grid.Col>
      <Grid.Col span={half}>
        <TextInput
          name="user"
          label={t('user')}
          autoComplete="off"
          defaultValue={initial?.user}
          required
        />
      </Grid.Col>
      <Grid.Col span={half}>
        <TextInput
          name="password"
          type="password"
          label={t('password')}
          autoComplete="new-password"
        />
      </Grid.Col>
      {tls === 'verify' && (
        <Grid.Col>
          <Textarea name="ca" label={t('ca')} placeholder={t('caHint')} rows={2} />
        </Grid.Col>
      )}
    </Grid>
  );
}
