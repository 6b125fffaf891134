package core

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/internal/wire"
)

func TestEditorOffsetsCountUTF16(t *testing.T) {
	typed := []byte(`{"messageId": "😀退", "role": "ROLE_"}`)
	for want, got := range map[string][]byte{
		`{"from":29,"to":36,"items":[{"label":"ROLE_USER","insert":"\"ROLE_USER\"","cursor":11,`: wire.Append(nil, Caret{Text: typed, At: 35}.Complete()),
		`{"from":21,"to":27,"title":"Message.role",`:                                             wire.Append(nil, Caret{Text: typed, At: 23}.Hover()),
		`[{"from":0,"to":37,`:            wire.Append(nil, Format(typed)),
		`{"from":37,"to":37,"items":[]}`: wire.Append(nil, Caret{Text: typed, At: 999}.Complete()),
		"null":                           wire.Append(nil, Caret{Text: typed, At: -1}.Hover()),
	} {
		if !strings.HasPrefix(string(got), want) || !tree.Read(string(got)).Exists() {
			t.Errorf("\n got %s\nwant %s…", got, want)
		}
	}
}
