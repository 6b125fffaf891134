import { docsUrl } from "../shell/docs";
import { t } from "../shell/strings";
import { isSingleFile, siteUrl } from "../site";
import { Icon } from "../ui/icon";
import { session } from "../workspace/session";

export function Footer() {
  return (
    <footer class="footer">
      <p>
        <Icon name="lock" />
        {t.value.privacy}
      </p>
      {session.unsaved.value && (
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
