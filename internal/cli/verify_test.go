package cli_test

import (
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
)

func TestVerify(t *testing.T) {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	encode := base64.RawURLEncoding.EncodeToString
	const payload = `{"description":"Reads rules","name":"Refunds","version":"1"}`
	header := encode([]byte(`{"alg":"EdDSA","kid":"k1","typ":"JOSE"}`))
	signature := encode(ed25519.Sign(private, []byte(header+"."+encode([]byte(payload)))))
	card := fmt.Sprintf(`{"signatures":[{"protected":%q,"signature":%q}],%s`, header, signature, payload[1:])
	inFolder(t, files{
		"key":  fmt.Sprintf(`{"kty":"OKP","crv":"Ed25519","kid":"k1","x":%q}`, encode(public)),
		"card": card, "altered": strings.Replace(card, "Refunds", "Payouts", 1), "unsigned": payload,
	})

	wantIn(t, run(t, 0, "verify --key key --payload card").out, "card: Refunds", "kid k1): verified (spec)", payload)
	wantIn(t, run(t, 1, "verify --key key altered").out, "): failed")
	wantIn(t, run(t, 1, "verify --key key --format json unsigned").out, `"signatures":[]`)
}
