import { siteUrl } from "../site";
import { readSettings, type Settings } from "./settings";

/** The script tag's `data-` attributes. */
export type Defaults = Record<string, string | undefined>;

/** Draws an example in a shadow root, or with null gives the root back to the block's own content. */
export type Draw = (root: ShadowRoot, settings: Settings | null) => void;

/** embed-view.js leaves `draw` on its own element, not in the host's globals. */
export type ViewScript = HTMLScriptElement & { draw?: Draw };

let view: Promise<Draw> | undefined;

function loadView(): Promise<Draw> {
  view ??= new Promise((resolve, reject) => {
    const script: ViewScript = document.createElement("script");
    script.src = siteUrl("embed-view.js");
    script.onload = script.onerror = () => {
      script.remove();
      if (script.draw) resolve(script.draw);
      else reject(new Error(`${script.src} could not be loaded`));
    };
    document.head.append(script);
  });
  return view;
}

/** The text of a code block, without the copy buttons and line numbers that generators put around it. */
function codeOf(block: Element): string {
  const text = (block.querySelector("code") ?? block.querySelector("pre") ?? block).textContent ?? "";
  // An event stream's closing blank line is content; the line break that ends any code block is not.
  return text.replace(/^\s*\n/, "").replace(/(?<!\s)\n[ \t]*$/, "");
}

/** One marked code block, which becomes a live example once it is near the screen. */
export class LiveBlock {
  private readonly nearScreen = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: "200px" },
  );
  private stop: (() => void) | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly defaults: Defaults,
  ) {
    this.nearScreen.observe(element);
  }

  release() {
    this.nearScreen.disconnect();
    this.stop?.();
  }

  private async start() {
    this.nearScreen.disconnect();
    const draw = await loadView();
    if (!this.element.isConnected) return;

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
    return readSettings(codeOf(block), {
      values: (name) => [
        ...holders.flatMap((holder) => [holder?.getAttribute(name), holder?.dataset[name]]),
        this.defaults[name],
      ],
      lang: block.parentElement?.closest("[lang]")?.getAttribute("lang") ?? navigator.language,
      textById: (id) => {
        const other = document.getElementById(id);
        return other && codeOf(other);
      },
    });
  }
}
