import { type Example, json, pretty } from "./example";
import { card } from "./refund-agent";

const KEY = {
  kty: "EC",
  x: "0Z56EUINoAlZCHZRDan8-KUeYm6-chAOHtHSrzY5atc",
  y: "NMS2pKAySfsxKoJsCxdkmWXL_Ui_BF0wajVO6NMRQrQ",
  crv: "P-256",
  kid: "refund-2026",
};

/** Signed with the official JavaScript SDK. Any change to the refund card needs a new key and new signatures. */
export const SIGNED: Example = {
  en: ["Signed card", "It verifies until you change a word"],
  zh: ["已签名的名片", "签名有效，改动一个字即失效"],
  keys: pretty(KEY),
  content: (say) => {
    const signature = say(
      "bE7eTFRzysHl4Pasw54Wmy1oftw9Buw_eZNSfd07ExWOEi6134PV-n4NTSseCH3AWaGF07mvmj9DkmLPiejT4Q",
      "4_faaWuPvZvky79VrNNZfPW1riGKkV4Cv7mY_diuL5kRFkXm3etbZksjRQRm9RqPn6VNyHCIlO0onsnwyfP6_A",
    );
    const signatures = [{ protected: "eyJhbGciOiJFUzI1NiIsInR5cCI6IkpPU0UiLCJraWQiOiJyZWZ1bmQtMjAyNiJ9", signature }];
    return { card: json({ ...card(say), signatures }) };
  },
};
