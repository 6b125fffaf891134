// Reads a code block as its author wrote it, out of the markup that a docs generator made of it.

/** A note that MkDocs Material attaches to a line. */
export interface Annotation {
  line: number;
  content: Element;
}

export interface CodeBlock {
  text: string;
  title: string;
  annotations: Annotation[];
}

const titles = ".filename, [class*=codeBlockTitle], figcaption";
const decorations = "button, .linenos, [aria-hidden=true]";
const annotation = ".md-annotation";

/** What Material leaves of a comment that only held an annotation's marker. */
const emptyComment = /^\s*(\/\/|#|\/\*\s*\*\/)?\s*!?\s*$/;

export function readCodeBlock(block: Element): CodeBlock {
  let text = "";
  const annotations: Annotation[] = [];

  function read(node: Node) {
    if (node instanceof Text) text += node.data;
    if (!(node instanceof Element) || node.matches(decorations)) return;
    if (node.matches("br")) text += "\n";
    else if (node.matches(annotation)) noteAnnotation(node);
    else if (isOnlyAnnotations(node)) node.querySelectorAll(annotation).forEach(noteAnnotation);
    else readChildren(node);
  }

  function readChildren(parent: Element) {
    for (const child of parent.childNodes) {
      const start = text.length;
      read(child);
      // Some highlighters make each line a block, with no line break in it.
      if (child instanceof HTMLDivElement && !text.includes("\n", start)) text += "\n";
    }
  }

  function noteAnnotation(marker: Element) {
    const content = marker.querySelector(".md-tooltip__inner");
    if (content) annotations.push({ line: text.trimStart().split("\n").length, content });
  }

  // Line numbers may have a `pre` of their own, before the code's.
  readChildren(block.querySelector("pre code") ?? block.querySelector("pre:not(.linenos pre), code") ?? block);
  return {
    // An event stream's closing blank line is content; the line break that ends any code block is not.
    text: text.replace(/^\s*\n/, "").replace(/(?<!\n)\n[ \t]*$/, ""),
    title: block.querySelector(titles)?.textContent.trim() ?? "",
    annotations,
  };
}

function isOnlyAnnotations(element: Element): boolean {
  const rest = [...element.childNodes].filter((child) => !(child instanceof Element && child.matches(annotation)));
  return rest.length < element.childNodes.length && emptyComment.test(rest.map((child) => child.textContent).join(""));
}

/** Whether `<!-- a2a-playground: ignore -->` stands before the block, as the command line reads it in Markdown. */
export function isIgnored(block: Element): boolean {
  const outermost = block.closest(".highlight") ?? block.closest("pre") ?? block;
  let before = outermost.previousSibling;
  while (before instanceof Text && before.data.trim() === "") before = before.previousSibling;
  return before instanceof Comment && /^\s*a2a-playground:\s*ignore\s*$/.test(before.data);
}
