// scripts/build-web writes this module.

/** The `page-` messages of each language, which are needed before there is a program to say them. */
export const MESSAGES: Record<string, Record<string, string>>;
export const PROGRAM_BYTES: number;
