package signature

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func TestCheckWithoutAKey(t *testing.T) {
	entry := func(header, signature string) string {
		return fmt.Sprintf(`{"protected": %q, "signature": %q}`, base64.RawURLEncoding.EncodeToString([]byte(header)), signature)
	}
	const good, doubt, unverified = `{"alg":"ES256","typ":"JOSE","kid":"k"`, "doubtful-signature-header/protected", "unverified-signature"
	bytes := strings.Repeat("A", 86)
	for _, c := range []struct{ entry, want, wantOld string }{
		{entry(good+"}", bytes), unverified, unverified},
		{entry(`{"alg":"ES256"}`, bytes), "missing-key-id/protected " + doubt + " " + unverified, unverified},
		{entry(good+`,"jku":"http://a.example"}`, bytes), doubt + " " + unverified, doubt + " " + unverified},
		{entry(`{"alg":"ES256K","typ":"application/jose","kid":"k"}`, bytes), doubt, doubt},
		{entry("[]", bytes), "invalid-signature/protected", "invalid-signature/protected"},
		{entry(good+"}", bytes+"=="), "invalid-signature/signature", "invalid-signature/signature"},
		{entry(good+"}", bytes+"AAAAAAAA"), "invalid-signature/signature", "invalid-signature/signature"},
		{entry(good+"}", ""), "", ""},
		{`{"protected": 1}`, "", ""},
	} {
		for i, judge := range []func(*rule.Pass, tree.Value){Check, CheckOld} {
			list := &rule.List{Limit: rule.MaxFindings}
			pass := rule.Pass{Collector: list}
			pass.Root = tree.Read(c.entry)
			judge(&pass, pass.Root)
			var got []string
			for _, f := range list.Findings {
				got = append(got, f.Rule.ID+f.Pointer)
			}
			if want := []string{c.want, c.wantOld}[i]; strings.Join(got, " ") != want {
				t.Errorf("%s\n got %v\nwant %s", c.entry, got, want)
			}
		}
	}
}
