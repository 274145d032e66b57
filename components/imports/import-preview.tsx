import { Button, Checkbox, Group, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { useLocale, useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import type { ResultColumn } from '@/lib/answer';
import type { DraftPreview } from '@/lib/dataset';
import {
  columnChoiceSchema,
  type ImportChoices,
  type ImportedTable,
  type ImportQuestion,
} from '@/lib/import';
import type { Value } from '@/lib/values';
import { ResultTable } from '../results/result-table';
import { Notice } from '../ui/notice';
import { Panel } from '../ui/page';
import { withColumnChoice, withTableChoice } from './choices';
import { ImportNotes, needsAttention } from './import-notes';

const typeChoice = columnChoiceSchema.shape.type;

interface Choosing {
  choices: ImportChoices;
  onChoose: (choices: ImportChoices) => void;
}

function Question({ question, choices, onChoose }: Choosing & { question: ImportQuestion }) {
  const language = useLocale();
  return (
    <Notice tone="caution">
      {question.text[language]}
      <Group gap="xs" mt="xs">
        {question.answers.map(({ label, choice }) => (
          <Button
            key={label.en}
            size="xs"
            variant="default"
            onClick={() => onChoose(withColumnChoice(choices, question, choice))}
          >
            {label[language]}
          </Button>
        ))}
      </Group>
    </Notice>
  );
}

function LayoutChoices({ table, choices, onChoose }: Choosing & { table: ImportedTable }) {
  const t = useTranslations('import');
  const chosen = choices.tables?.[table.name];
  const headerRow = chosen?.headerRow ?? table.headerRow;
  const chooseHeader = (text: string) => {
    if (text !== '' && Number(text) !== headerRow)
      onChoose(withTableChoice(choices, table.name, { headerRow: Number(text) }));
  };
  return (
    <Group gap="lg">
      <Group component="label" gap="xs" fz="xs">
        {t('headerRow')}
        <NumberInput
          key={headerRow}
          size="xs"
          w={56}
          hideControls
          allowNegative={false}
          allowDecimal={false}
          defaultValue={headerRow}
          onBlur={(event) => chooseHeader(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
        />
      </Group>
      <Checkbox
        size="xs"
        label={t('keepFooter')}
        checked={chosen?.keepFooter ?? false}
        onChange={(event) =>
          onChoose(withTableChoice(choices, table.name, { keepFooter: event.target.checked }))
        }
      />
    </Group>
  );
}

function TablePreview({
  table,
  rows,
  ...choosing
}: Choosing & { table: ImportedTable; rows: Value[][] }) {
  const t = useTranslations();
  const { choices, onChoose } = choosing;
  const sample = useMemo(() => ({ columns: table.columns, rows }), [table, rows]);

  function typeControl({ name: column, type }: ResultColumn) {
    const chosen = choices.tables?.[table.name]?.columns?.[column]?.type;
    const detected = { value: '', label: chosen ? t('import.detect') : t(`type.${type}`) };
    const others = typeChoice
      .unwrap()
      .options.map((value) => ({ value, label: t(`import.readAs.${value}`) }));
    return (
      <NativeSelect
        size="xs"
        mb={8}
        mx={-8}
        fw={400}
        aria-label={t('import.typeOf', { column })}
        data={[detected, ...others]}
        value={chosen ?? ''}
        onChange={({ target }) =>
          onChoose(
            withColumnChoice(
              choices,
              { table: table.name, column },
              { type: typeChoice.parse(target.value || undefined) },
            ),
          )
        }
      />
    );
  }

  return (
    <>
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {t('dataset.size', { rows: table.rows, columns: table.columns.length })}
        </Text>
        {table.headerRow !== undefined && <LayoutChoices table={table} {...choosing} />}
      </Group>
      <Panel>
        <ResultTable
          table={sample}
          label={t('dataset.sample')}
          visibleRows={6}
          columnControl={typeControl}
        />
      </Panel>
      <ImportNotes notes={table.notes} />
    </>
  );
}

/** What was detected in the files, with a way to correct each part. */
export function ImportPreview({ preview, ...choosing }: Choosing & { preview: DraftPreview }) {
  const t = useTranslations('import');
  const { tables, questions, samples } = preview;
  const firstNotable = tables.find(({ notes }) => notes.some(needsAttention));
  const [name, setName] = useState(questions[0]?.table ?? firstNotable?.name);
  const index = Math.max(
    0,
    tables.findIndex((table) => table.name === name),
  );
  const table = tables[index];
  const options = tables.map(({ name, notes }) => ({
    value: name,
    label: notes.some(needsAttention) ? t('toCheck', { name }) : name,
  }));
  return (
    <Stack gap="sm">
      {questions.map((question) => (
        <Question
          key={JSON.stringify([question.table, question.column, question.code])}
          question={question}
          {...choosing}
        />
      ))}
      {tables.length > 1 && (
        <NativeSelect
          label={t('tables', { count: tables.length })}
          maw={320}
          data={options}
          value={table?.name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      {table && (
        <TablePreview key={table.name} table={table} rows={samples[index] ?? []} {...choosing} />
      )}
    </Stack>
  );
}
