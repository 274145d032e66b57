/** Names, counts and settings. Never row data, passwords or tokens. */
export type AuditDetails = Record<string, unknown>;
