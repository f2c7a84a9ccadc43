export const INVITATION_LENGTH = 10;
const RECOVERY_LENGTH = 16;

/** A whole link, pasted, is as good as its code, even one from the server's old address. */
export function codeIn(typed: string): string {
  const plain = typed.normalize("NFKC");
  return /#(\w+)/.exec(plain)?.[1] ?? plain.replace(/[^a-z\d]/gi, "");
}

/** Where to take a club's code that was typed in place of a room's. Theirs are shorter. */
export function clubPathFor(typed: string): string | undefined {
  if (typed.includes("/") && !/\/c\/\w+#/.test(typed)) return undefined;
  const code = codeIn(typed);
  if (code.length === INVITATION_LENGTH) return `/c/join#${code}`;
  return code.length === RECOVERY_LENGTH ? `/c/recover#${code}` : undefined;
}
