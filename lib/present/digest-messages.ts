import type { Bilingual } from '@/lib/language';

/**
 * A LIMIT may have cut any result, so a comparison always says that it is of the rows shown.
 * The spaces around Chinese parameters are dropped where both sides turn out to be Chinese.
 */
export const DIGEST_MESSAGES = {
  noRows: { en: 'No rows match.', zh: '没有符合条件的记录。' },
  cut: {
    en: 'Showing the first {shown, number} of {total, number} rows.',
    zh: '共 {total, number} 行，这里显示前 {shown, number} 行。',
  },
  cutUncounted: {
    en: 'Showing the first {shown, plural, one {row} other {# rows}}; there are more.',
    zh: '这里只显示前 {shown, number} 行，后面还有更多。',
  },
  listing: {
    en: 'The result has {count, number} rows.',
    zh: '结果共 {count, number} 行。',
  },
  listingValues: {
    en: 'The result has {count, number} rows: {values}.',
    zh: '结果共 {count, number} 行：{values}。',
  },
  listingRange: {
    en: 'The result has {count, number} rows, with {measure} from {low} to {high}.',
    zh: '结果共 {count, number} 行，{measure} 介于 {low} 和 {high} 之间。',
  },
  fact: { en: 'the {name} is {value}', zh: '{name} 为 {value}' },
  pluralFact: { en: 'the figure for {name} is {value}', zh: '{name} 为 {value}' },
  missingFact: { en: 'there is no value for {name}', zh: '{name} 没有值' },
  facts: { en: '{facts}.', zh: '{facts}。' },
  factsAbout: { en: 'For {subject}, {facts}.', zh: '{subject} 的 {facts}。' },
  record: {
    en: 'The result is one row, where {facts}.',
    zh: '结果只有一行，其中 {facts}。',
  },
  ofShown: { en: 'Of the {count, number} shown', zh: '在所列的 {count, number} 项中' },
  ofValued: {
    en: 'Of the {count, number} shown with a value',
    zh: '在所列有值的 {count, number} 项中',
  },
  ranking: { en: '{scope}, {highest}, and {lowest}.', zh: '{scope}，{highest}，{lowest}。' },
  highest: {
    en: '{count, plural, one {{names} has} other {{names} tie for}} the highest {measure} ({value})',
    zh: '{names} 的 {measure} {count, plural, =1 {最高} other {并列最高}}（{value}）',
  },
  lowest: {
    en: '{count, plural, one {{names} has} other {{names} tie for}} the lowest ({value})',
    zh: '{names} {count, plural, =1 {最低} other {并列最低}}（{value}）',
  },
  many: { en: '{count, number} of them', zh: '有 {count, number} 项' },
  withShare: { en: '{value}, {share} of their total', zh: '{value}，占所列合计的 {share}' },
  level: {
    en: '{scope}, each has the same {measure}: {value}.',
    zh: '{scope}，{measure} 均为 {value}。',
  },
  overPeriods: {
    en: 'Over the {count, number} {grain, select, year {years} quarter {quarters} month {months} week {weeks} hour {hours} day {dates} other {times}} shown',
    zh: '在所列的 {count, number} {grain, select, year {年} quarter {个季度} month {个月} week {周} hour {个小时} day {个日期} other {个时间点}}中',
  },
  trend: {
    en: '{scope}, {measure} went from {first} ({start}) to {last} ({end}){peak}.',
    zh: '{scope}，{measure} 从 {start} 的 {first} 变为 {end} 的 {last}{peak}。',
  },
  soFar: { en: '{period} so far', zh: '{period}（尚未结束）' },
  peak: {
    en: ', peaking at {value} ({count, plural, one {{when}} =2 {{when}} other {# times}})',
    zh: '，最高为 {value}（{count, plural, =1 {{when}} =2 {{when}} other {共 # 次}}）',
  },
} satisfies Record<string, Bilingual>;
