import { loadScript } from "../engine/load-script";
import { readCodeBlock } from "./code-block";
import { readSettings, type Settings } from "./settings";

/** The script tag's `data-` attributes. */
export type Defaults = Record<string, string | undefined>;

/** Draws an example in a shadow root, or with null gives the root back to the block's own content. */
export type Draw = (root: ShadowRoot, settings: Settings | null) => void;

let view: Promise<Draw> | undefined;

/** Gives undefined if the download fails, and then downloads again when next asked. */
async function loadView(): Promise<Draw | undefined> {
  view ??= loadScript<Draw>("embed-view.js", "draw");
  try {
    return await view;
  } catch (error) {
    console.warn(error);
    view = undefined;
  }
}

const retryMs = 5000;

/** One marked code block, which becomes a live example once it is near the screen. */
export class LiveBlock {
  private readonly nearScreen = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: "200px" },
  );
  private stop: (() => void) | undefined;
  private released = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly defaults: Defaults,
  ) {
    this.nearScreen.observe(element);
  }

  release() {
    this.released = true;
    this.nearScreen.disconnect();
    this.stop?.();
  }

  private async start() {
    this.nearScreen.disconnect();
    const draw = await loadView();
    if (this.released) return;
    if (!draw) {
      // Meanwhile the block shows as plain code.
      setTimeout(() => this.released || this.nearScreen.observe(this.element), retryMs);
      return;
    }

    // A shadow root on the block itself leaves a framework's DOM as it was. A `pre` cannot have one.
    const pre = this.element.closest("pre");
    const host = pre ? document.createElement("div") : this.element;
    pre?.after(host);
    pre?.style.setProperty("display", "none", "important");
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });

    const update = () => draw(root, this.settings(pre ?? this.element));
    const changes = new MutationObserver(update);
    changes.observe(pre ?? this.element, { attributes: true, characterData: true, childList: true, subtree: true });
    update();

    this.stop = () => {
      changes.disconnect();
      draw(root, null);
      if (pre) host.remove();
      pre?.style.removeProperty("display");
    };
  }

  private settings(block: HTMLElement): Settings {
    // Markdown's attribute lists end up on the block or on its `code`, depending on the generator.
    const holders = [block, block.querySelector("code")];
    return readSettings(readCodeBlock(block), {
      values: (name) => [
        ...holders.flatMap((holder) => [holder?.getAttribute(name), holder?.dataset[name]]),
        this.defaults[name],
      ],
      lang: block.parentElement?.closest("[lang]")?.getAttribute("lang") ?? navigator.language,
      textById: (id) => {
        const other = document.getElementById(id);
        return other && readCodeBlock(other).text;
      },
    });
  }
}
