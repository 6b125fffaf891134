/** Markup that `html` has made, or that is ours and may be written as it is. */
export class Markup {
  constructor(source) {
    this.source = source;
  }
}

function write(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(write).join("");
  return String(value || "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag that escapes every value but markup. Lists are joined, and false values write nothing. */
export function html(literals, ...values) {
  return new Markup(literals.map((literal, index) => literal + write(values[index])).join(""));
}
