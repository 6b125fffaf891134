// The one script that a documentation site includes. It stays tiny: the view and the engine are
// fetched only when a block comes near the screen.

import { isIgnored } from "./code-block";
import { type Defaults, LiveBlock } from "./live-block";

const tagName = "a2a-playground";

/** By the marked element, so that a block which is moved or matches twice is live only once. */
const blocks = new Map<HTMLElement, LiveBlock>();

function enliven(element: HTMLElement, defaults: Defaults) {
  if (!blocks.has(element)) blocks.set(element, new LiveBlock(element, defaults));
}

function releaseRemoved() {
  for (const [element, block] of blocks) {
    if (element.isConnected) continue;
    block.release();
    blocks.delete(element);
  }
}

class PlaygroundElement extends HTMLElement {
  static defaults: Defaults = {};

  /** Makes live the plain blocks that match, now and after client-side navigation. */
  static watch(selector: string, defaults: Defaults) {
    const scan = () => {
      releaseRemoved();
      for (const element of document.querySelectorAll<HTMLElement>(selector)) {
        // A block that is wrong on purpose may be hidden from the command line, and still ask to be live.
        if (element.classList.contains(tagName) || !isIgnored(element)) enliven(element, defaults);
      }
    };
    new MutationObserver(scan).observe(document, { childList: true, subtree: true });
    scan();
  }

  connectedCallback() {
    enliven(this, PlaygroundElement.defaults);
  }

  disconnectedCallback() {
    queueMicrotask(releaseRemoved);
  }
}

// A second copy of this script hands its selector to the first, so that a page has one engine.
const defaults = { ...document.currentScript?.dataset };
if (!customElements.get(tagName)) {
  PlaygroundElement.defaults = defaults;
  customElements.define(tagName, PlaygroundElement);
}
(customElements.get(tagName) as typeof PlaygroundElement).watch(defaults.selector ?? `.${tagName}`, defaults);
