// The server of the command line leaves this script empty: a service worker would outlive it on its port.

const register = () => navigator.serviceWorker?.register("service-worker.js");

/** Storing the site would compete with the engine's download, so a page that has one waits for its first verdict. */
function registerAfterFirstVerdict() {
  const observer = new PerformanceObserver((marks) => marks.getEntriesByName("first-verdict").length > 0 && register());
  observer.observe({ type: "mark", buffered: true });
  addEventListener("a2a-report", register, { once: true });
}

// Browsers offer service workers only to pages with an origin, on HTTPS or localhost.
if (isSecureContext && self.origin !== "null") {
  if (document.currentScript?.dataset.after === "verdict") registerAfterFirstVerdict();
  else addEventListener("load", register);
}
