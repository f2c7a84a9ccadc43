/** The names in a typed or pasted list. A chat's numbering or bullets are left out. */
export function namesIn(text: string): string[] {
  return text
    .replace(/^\s*([\d０-９]+[.．、)）]|[-*•・])/gm, "")
    .split(/[\r\n\t,，、;；]/)
    .map((name) => name.trim())
    .filter(Boolean);
}
