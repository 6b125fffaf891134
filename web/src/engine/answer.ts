/** The result in an answer of the engine; throws if the engine refused the arguments. */
export function readAnswer<Result>(answer: string): Result {
  const value = JSON.parse(answer);
  if (answer.startsWith('{"error":')) throw new Error(value.error);
  return value;
}
