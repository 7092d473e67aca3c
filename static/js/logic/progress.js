// Progress, version 1: {topic: {"seed:problem": whether the first try was right}}. Giving up is a wrong try.

const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const recordOr = (value) => (isRecord(value) ? value : {});

export function withTry(progress, topic, problem, isRight) {
  const own = recordOr(recordOr(progress)[topic]);
  return { ...recordOr(progress), [topic]: { [problem]: isRight, ...own } };
}

export function scoreOf(progress, topic) {
  const tries = Object.values(recordOr(recordOr(progress)[topic]));
  return { right: tries.filter((each) => each === true).length, tried: tries.length };
}
