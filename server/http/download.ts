const TYPES = { csv: 'text/csv', yaml: 'application/yaml' };

/** A file for the browser to save. `stem` is Askbook's own wording, and never a user's. */
export function download(
  body: BodyInit,
  stem: string,
  extension: keyof typeof TYPES,
  headers: Record<string, string> = {},
): Response {
  return new Response(body, {
    headers: {
      'Content-Type': `${TYPES[extension]}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="${stem}.${extension}"`,
      ...headers,
    },
  });
}

/** Takes each piece only when the client is ready for it. */
export function streamOf(pieces: AsyncIterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}
