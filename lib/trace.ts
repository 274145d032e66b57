import { z } from 'zod';

const event = <Stage extends string, Shape extends z.ZodRawShape>(stage: Stage, shape: Shape) =>
  z.object({
    stage: z.literal(stage),
    /** Milliseconds from the start of the answer. */
    at_ms: z.number(),
    elapsed_ms: z.number(),
    /** Why the stage failed, in the answer's language. A failed stage has no `detail`. */
    error: z.string().optional(),
    detail: z.object(shape).optional(),
  });

export const traceEventSchema = z.discriminatedUnion('stage', [
  event('route', { input: z.enum(['question', 'sql']), follow_up: z.boolean(), today: z.string() }),
  event('ground', { tables: z.number(), columns: z.number(), probed: z.array(z.string()) }),
  event('generate', {
    generator: z.enum(['planner', 'model']),
    /** Absent when the generator declined. */
    sql: z.string().optional(),
    declined: z.string().optional(),
  }),
  event('gate', { tables: z.array(z.string()) }),
  event('execute', { engine: z.string(), rows: z.number(), truncated: z.boolean() }),
  event('check', { warnings: z.array(z.string()) }),
  event('repair', {
    attempt: z.number(),
    sql: z.string().optional(),
    declined: z.string().optional(),
  }),
  event('present', { chart: z.string().nullable() }),
]);

export type TraceEvent = z.infer<typeof traceEventSchema>;
export type Stage = TraceEvent['stage'];
export type StageDetail<S extends Stage> = NonNullable<Extract<TraceEvent, { stage: S }>['detail']>;
