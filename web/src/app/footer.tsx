import { isSingleFile, siteUrl } from "../site";
import { Icon } from "../ui/icon";
import { unsaved } from "../workspace/session";
import { lang } from "./language";
import { t } from "./strings";

/** The address of one of the site's other pages, in the current language. */
export function docsUrl(page: "tutorial" | "rules"): string {
  return siteUrl(lang.value === "zh" ? `${page}.zh.html` : `${page}.html`);
}

export function Footer() {
  return (
    <footer class="footer">
      <p>
        <Icon name="lock" />
        {t.value.privacy}
      </p>
      {unsaved.value && (
        <p class="unsaved" role="alert">
          <Icon name="warning" />
          {t.value.unsaved}
        </p>
      )}
      {!isSingleFile && (
        <nav aria-label={t.value.help}>
          <a href={docsUrl("tutorial")}>{t.value.tutorial}</a>
          <a href={docsUrl("rules")}>{t.value.rules}</a>
          <a href={siteUrl("a2a-playground.html")} title={t.value.singleFileHint} download>
            {t.value.singleFile}
          </a>
        </nav>
      )}
    </footer>
  );
}
