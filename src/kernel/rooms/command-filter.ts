/**
 * Remembers which commands a room may have seen, as small integers. Nearly every command is new, and this
 * spares it a query; a hit is confirmed in the log.
 */
export class CommandFilter {
  private readonly hashes = new Set<number>();

  add(commandId: string): void {
    this.hashes.add(hash(commandId));
  }

  mayHave(commandId: string): boolean {
    return this.hashes.has(hash(commandId));
  }
}

/** FNV-1a, cut to the 30 bits that V8 stores without allocating. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 2;
}
