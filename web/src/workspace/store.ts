import { notify } from "../shell/notices";
import { t } from "../shell/strings";
import { Store } from "../state/store";

/** The page's one store. */
export const store: Store = new Store((draft) =>
  notify({
    tone: "info",
    text: t.value.setAside,
    action: { label: t.value.restore, run: () => store.restoreDraft(draft) },
  }),
);
