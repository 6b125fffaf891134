import { saveOfflineCopy } from "../offline/copy";
import { docsUrl } from "../shell/docs";
import { notify } from "../shell/notices";
import { t } from "../shell/strings";
import { isSingleFile, siteUrl } from "../site";
import { Icon } from "../ui/icon";
import { session } from "../workspace/session";

function onOfflineCopy(event: MouseEvent): void {
  saveOfflineCopy(event).catch(() => notify({ tone: "error", text: t.value.singleFileFailed }));
}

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
          <a href={siteUrl("a2a-playground.html")} title={t.value.singleFileHint} download onClick={onOfflineCopy}>
            {t.value.singleFile}
          </a>
        </nav>
      )}
    </footer>
  );
}
