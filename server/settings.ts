import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { defineProblems } from '@/lib/problem';

export interface ModelSettings {
  baseUrl: string;
  model: string;
  apiKey?: string;
  timeoutMs: number;
}

export interface Settings {
  /** Holds everything that Askbook stores. */
  home: string;
  queryTimeoutMs: number;
  /** Null when no model is set, which leaves the planner to answer alone. */
  model: ModelSettings | null;
}

const OPENAI_URL = 'https://api.openai.com/v1';
const MAX_SECONDS = 86_400;

const settingsProblem = defineProblems({
  not_seconds: {
    kind: 'invalid',
    en: '{name} must be a number of seconds, at most a day, not “{value}”.',
    zh: '{name} 必须是不超过一天的秒数，而不是“{value}”。',
  },
});

/** Where the package is installed. Tests and `next dev` run from there. */
export function packageRoot(): string {
  return process.env.ASKBOOK_PACKAGE_ROOT ?? process.cwd();
}

/** Variables that are already set win over the file's. */
export function loadEnvFile(): void {
  if (existsSync('.env')) process.loadEnvFile('.env');
}

export function readSettings(env: Record<string, string | undefined> = process.env): Settings {
  const milliseconds = (name: string, defaultSeconds: number) => {
    const seconds = Number(env[name] || defaultSeconds);
    if (seconds > 0 && seconds <= MAX_SECONDS) return seconds * 1_000;
    throw settingsProblem('not_seconds', { name, value: String(env[name]) });
  };
  return {
    home: resolve(env.ASKBOOK_HOME || join(homedir(), '.askbook')),
    queryTimeoutMs: milliseconds('ASKBOOK_QUERY_TIMEOUT', 30),
    // A key alone is often set for other programs. Data goes to a model only when one is named.
    model: env.OPENAI_MODEL
      ? {
          baseUrl: env.OPENAI_BASE_URL || OPENAI_URL,
          model: env.OPENAI_MODEL,
          apiKey: env.OPENAI_API_KEY || undefined,
          timeoutMs: milliseconds('ASKBOOK_MODEL_TIMEOUT', 120),
        }
      : null,
  };
}
