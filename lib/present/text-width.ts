const FULL_WIDTH = /[\u2e80-\u9fff\uac00-\ud7af\uff00-\uff60]/g;

/** Roughly how wide text is set, in ems, where no font can be measured. */
export function textWidth(text: string): number {
  const fullWidth = text.match(FULL_WIDTH)?.length ?? 0;
  return fullWidth + (text.length - fullWidth) * 0.58;
}
