/** The earlier and the undone values of something, for undo and redo. The value itself is kept elsewhere. */
export interface History<T> {
  past: T[];
  future: T[];
}

export const noHistory: History<never> = { past: [], future: [] };

/** The history once a change has replaced `present`. */
export function afterChange<T>({ past }: History<T>, present: T): History<T> {
  return { past: [...past, present], future: [] };
}

export function afterUndo<T>({ past, future }: History<T>, present: T): History<T> {
  return { past: past.slice(0, -1), future: [...future, present] };
}

export function afterRedo<T>({ past, future }: History<T>, present: T): History<T> {
  return { past: [...past, present], future: future.slice(0, -1) };
}
