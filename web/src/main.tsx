// First, so that the engine downloads while the page is drawn.
import "./shell/engine";
import "./styles/page.css";
import { render } from "preact";
import { App } from "./app/app";
import { followServer } from "./connect/live";
import { REFUND } from "./examples/documents";
import { inLanguage } from "./examples/example";
import { lang } from "./shell/language";
import { notifyFailure } from "./shell/notices";
import { exampleContents } from "./state/contents";
import { startChecks } from "./workspace/checks";
import { takeStrayInput } from "./workspace/editors";
import { translateExamples } from "./workspace/examples";
import { openLink } from "./workspace/links";
import { followProfile } from "./workspace/profile";
import { keepSession } from "./workspace/session";
import { store } from "./workspace/store";

// A session opens over the example, and a link over the session, whose text then goes to Drafts.
store.start(exampleContents(inLanguage(REFUND, lang.value)));
keepSession();
translateExamples();
followProfile();
takeStrayInput();
render(<App />, document.body);

const followLink = () => openLink().catch(notifyFailure);
addEventListener("hashchange", followLink);
// Checks wait for the link, so that the first verdict is on its text.
followLink().then(startChecks).then(followServer);
