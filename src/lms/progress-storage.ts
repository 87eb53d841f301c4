const PREFIX = 'perceptron-kit:';

/** What the progress of the page at this address is stored under. */
export const progressName = ({ pathname, search }: Location | URL): string => `progress:${pathname}${search}`;

/** Undefined if nothing is stored, or storage is not allowed. */
export function stored(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores the value or, without one, removes it. Tells whether that was allowed. */
export function store(name: string, value?: string): boolean {
  try {
    if (value) localStorage.setItem(PREFIX + name, value);
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {
    return false;
  }
}
