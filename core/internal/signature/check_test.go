package signature

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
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
		for i, version := range []model.Version{model.V1, model.V03} {
			list := &rule.List{Limit: rule.MaxFindings}
			pass := rule.Pass{Collector: list}
			pass.Root = tree.Read(c.entry)
			check.NewWalker(&pass, lifecycle.Load("", &pass)).Walk(pass.Root, model.ObjectOf(model.AgentCardSignature.In(version)), check.Whole)
			var got []string
			for _, f := range list.Findings {
				if strings.HasPrefix(f.Rule.Spec, "8.4") {
					got = append(got, f.Rule.ID+f.Pointer)
				}
			}
			if want := []string{c.want, c.wantOld}[i]; strings.Join(got, " ") != want {
				t.Errorf("%s\n got %v\nwant %s", c.entry, got, want)
			}
		}
	}
}
