import "./styles/page.css";
import { render } from "preact";
import { App } from "./app/app";
import { notifyFailure } from "./app/notices";
import { REFUND } from "./examples/documents";
import { openExample, translateExamples } from "./examples/open-example";
import { openLink } from "./share/open-link";
import { startChecks } from "./workspace/checks";
import { watchEdits } from "./workspace/edits";
import { keepSession, resumeSession } from "./workspace/session";

// A link opens over the session, so that the session's text goes to Drafts.
if (!resumeSession()) openExample(REFUND);
watchEdits();
translateExamples();
keepSession();
render(<App />, document.body);

const followLink = () => openLink().catch(notifyFailure);
addEventListener("hashchange", followLink);
// Checks wait for the link, so that the first verdict is on its text.
followLink().then(startChecks);
