import type { Chart } from '@/lib/answer';
import type { Language } from '@/lib/language';
import { isNumeric } from '@/lib/values';
import { barChart } from './charts/bar';
import { correlationChart, gridChart } from './charts/heatmap';
import { histogramChart } from './charts/histogram';
import { lineChart } from './charts/line';
import { numberChart } from './charts/number';
import { pieChart } from './charts/pie';
import { scatterChart } from './charts/scatter';
import type { Plot } from './charts/spec';
import { nameSuggests } from './column-names';
import {
  type Field,
  isAggregate,
  isMonotonic,
  numbersOf,
  readShape,
  startAt,
  sumOf,
} from './fields';
import type { PresentedResult } from './result';

const MAX_SLICES = 7;
const MAX_UPRIGHT_BARS = 10;
const MAX_CATEGORIES = 100;
/** As many as the theme has colours. */
const MAX_SERIES = 8;
const MIN_POINTS = 3;
const MAX_POINTS = 10_000;
const MIN_SAMPLE = 5;

/** Picks a chart by the fixed rules in docs/answers.md. Null when the table says it better. */
export function chooseChart(result: PresentedResult, language: Language): Chart | null {
  if (result.truncated) return null;
  const shape = readShape(result, language);
  const [first, ...others] = shape.measures.filter((field) => numbersOf(field).length > 0);
  if (!first || isRecordListing(shape.fields)) return null;
  const plot: Plot = { ...shape, measures: [first, ...others], language };
  const [key, secondKey, thirdKey] = shape.keys;
  if (shape.rows.length === 1) return secondKey || others.length > 0 ? null : numberChart(plot);
  if (!key) return chartOfNumbers(plot);
  if (thirdKey || shape.rows.length > MAX_POINTS) return null;
  if (secondKey) return shape.keyed ? chartByTwoKeys(plot, key, secondKey) : null;
  if (shape.keyed) return chartByKey(plot, key);
  const isGrouped = key.role === 'dimension' && countOf(key) <= MAX_SERIES;
  return isGrouped ? scatterOfPairs(plot, key) : null;
}

/** Identifiers with nothing summed beside them are records, not groups. */
const isRecordListing = (fields: Field[]) =>
  fields.some((field) => field.role === 'identifier') &&
  !fields.some((field) => field.role === 'measure' && isAggregate(field.column));

const countOf = (field: Field) => new Set(field.values).size;

function chartOfNumbers(plot: Plot): Chart | null {
  const { measures, rows } = plot;
  const isSample = rows.length >= MIN_SAMPLE;
  if (measures.length === 1) {
    return isSample && new Set(numbersOf(measures[0])).size > 1 ? histogramChart(plot) : null;
  }
  return (isSample && measures.length > 2 && correlationChart(plot)) || scatterOfPairs(plot);
}

function scatterOfPairs(plot: Plot, group?: Field): Chart | null {
  const [x, y, shade] = plot.measures;
  if (!y || plot.rows.length < MIN_POINTS || plot.rows.length > MAX_POINTS) return null;
  return scatterChart(plot, x, y, group ?? shade);
}

function chartByKey(plot: Plot, key: Field): Chart | null {
  if (plot.measures.length > MAX_SERIES) return null;
  const share = plot.measures.find(isWholeShare);
  if (share && plot.rows.length <= MAX_SLICES) return pieChart(plot, key, share);
  if (isTimeline(plot, key)) return lineChart(plot, key);
  return plot.rows.length > MAX_CATEGORIES ? scatterOfPairs(plot) : bars(plot, key);
}

function chartByTwoKeys(plot: Plot, first: Field, second: Field): Chart | null {
  const [key, other] = second.role === 'time' ? [second, first] : [first, second];
  const [keys, others] = [countOf(key), countOf(other)];
  // One key only describes the other, as a city's country does, or never changes.
  if (others === 1) return chartByKey(plot, key);
  if (keys === 1) return chartByKey(plot, other);
  if (first.role !== 'time' && countOf(first) === plot.rows.length) return chartByKey(plot, first);
  if (countOf(second) === plot.rows.length && first.role !== 'time')
    return chartByKey(plot, second);

  const single: Plot = { ...plot, measures: [plot.measures[0]] };
  if (others <= MAX_SERIES && isDated(key)) return lineChart(single, key, other);
  if (Math.max(keys, others) > MAX_CATEGORIES) return null;
  if (others <= MAX_SERIES) return bars(single, key, other);
  if (keys <= MAX_SERIES) return bars(single, other, key);
  return gridChart(single, key, other);
}

function bars(plot: Plot, key: Field, series?: Field): Chart {
  // Numbers in order, such as the hours of a day, read as a scale from left to right.
  const isScale =
    key.role === 'dimension' &&
    isNumeric(key.column.type) &&
    isMonotonic([...new Set(numbersOf(key))]);
  const isLong = countOf(key) > MAX_UPRIGHT_BARS && !isScale;
  return barChart(plot, isLong ? 'horizontal_bar' : 'bar', key, series);
}

/** A line has no place for a row with no date. */
const isDated = (field: Field) => field.role === 'time' && !field.values.includes(null);

/** Periods sorted by a measure, as "the best three months" are, make a ranking. */
function isTimeline({ rows, measures }: Plot, key: Field): boolean {
  if (key.role !== 'time') return false;
  if (!isDated(key)) return rows.length > MAX_CATEGORIES;
  const inOrder = isMonotonic(rows.flatMap((row) => startAt(key, row) ?? []));
  return inOrder || !measures.some((field) => isMonotonic(numbersOf(field)));
}

/** A pie claims that its slices are everything, so they must add up to 1 or to 100. */
function isWholeShare(field: Field): boolean {
  if (!(field.column.share ?? nameSuggests('share', field.column))) return false;
  const parts = numbersOf(field);
  const isWhole = [1, 100].some((whole) => Math.abs(sumOf(parts) / whole - 1) < 0.005);
  return isWhole && parts.every((part) => part >= 0);
}
