// The server of the command line leaves this script empty: a service worker would outlive it on its port.
// Browsers offer service workers only to pages with an origin, on HTTPS or localhost.
if (isSecureContext && self.origin !== "null") {
  // After the load, so that storing the site does not compete with showing it.
  addEventListener("load", () => navigator.serviceWorker?.register("service-worker.js"));
}
