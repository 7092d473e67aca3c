const LONGEST_WAIT = 15_000;

/** Milliseconds until the next try: what the server asked for, longer after each refusal, and spread out. */
export function retryDelay(retryAfter, refusals, random = Math.random()) {
  const asked = 1000 * (Number(retryAfter) || 2);
  return Math.max(asked, Math.min(asked * 1.5 ** refusals, LONGEST_WAIT)) * (1 + random / 2);
}
