export type ModelReply = { sql: string } | { declined: string };

export const DECLINE_MARK = 'CANNOT_ANSWER:';
const MAX_REASON_LENGTH = 500;

const FENCED_BLOCK = /```([\w-]*)[^\S\n]*\n([\s\S]*?)```|```()(?:sql\s)?([^\n]*?)```/gi;
const STATEMENT_WORD = /^(?:\s|\(|--.*\n|\/\*[^*]*\*\/)*(select|with|from|values)\b/i;
const CTE_START = String.raw`WITH\s+(?:RECURSIVE\s+)?\S+\s*(?:\([^)]*\)\s*)?AS\s*\(`;
/** In prose, "select" is also an ordinary word, so mid-line only capitals count. */
const QUERY_STARTS = [
  new RegExp(String.raw`\b(?:${CTE_START}|SELECT\s)`),
  new RegExp(String.raw`(?<=^\s*|[:：]\s*)(?:${CTE_START}|select\s)`, 'im'),
];
const QUOTED_OR_END = /'[^']*'|"[^"]*"|`[^`]*`|--.*|(;)/g;

/** Some servers send only the closing tag, and a reply that was cut has only the opening one. */
function withoutReasoning(text: string): string {
  const afterThought = text.split(/<\/think(?:ing)?>/i).at(-1) ?? '';
  return afterThought.split(/<think(?:ing)?>/i)[0] ?? '';
}

function queryInProse(text: string): string | undefined {
  const starts = QUERY_STARTS.map((pattern) => text.search(pattern)).filter((at) => at >= 0);
  if (starts.length === 0) return undefined;
  const start = Math.min(...starts);
  const rest = text.slice(start);
  if (text[start - 1] === '`') return rest.split('`')[0];
  const end = [...rest.matchAll(QUOTED_OR_END)].find((match) => match[1]);
  return rest.slice(0, end?.index);
}

/** Finds the model's final query, or its reason for giving none. Reasoning is never either. */
export function readReply(reply: string): ModelReply | undefined {
  const text = withoutReasoning(reply);
  const declinedAt = text.lastIndexOf(DECLINE_MARK);
  const block = [...text.matchAll(FENCED_BLOCK)]
    .map((match) => ({ at: match.index, label: match[1], code: match[2] ?? match[4] ?? '' }))
    .findLast(({ label, code }) => /sql/i.test(label ?? '') || STATEMENT_WORD.test(code));

  if (declinedAt > (block?.at ?? -1)) {
    const reason = text
      .slice(declinedAt + DECLINE_MARK.length)
      .replaceAll('```', '')
      .trim();
    return reason ? { declined: reason.slice(0, MAX_REASON_LENGTH) } : undefined;
  }
  const sql = (block?.code ?? queryInProse(text))?.trim();
  return sql ? { sql } : undefined;
}
