// What the browsers' own declarations lack.

interface Navigator {
  keyboard?: { lock(keys: string[]): Promise<void> };
}
