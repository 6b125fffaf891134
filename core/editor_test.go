package core

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func TestEditorOffsetsCountUTF16(t *testing.T) {
	typed := []byte(`{"messageId": "😀退", "role": "ROLE_"}`)
	for want, got := range map[string][]byte{
		`{"from":29,"to":36,"items":[{"label":"ROLE_USER","insert":"\"ROLE_USER\"","cursor":11,`: Caret{Text: typed, At: 35}.AppendCompletions(nil),
		`{"from":21,"to":27,"title":"Message.role",`:                                             Caret{Text: typed, At: 23}.AppendHover(nil),
		`{"edits":[{"from":0,"to":37,`:                                                           AppendFormatting(nil, typed),
		`{"from":37,"to":37,"items":[]}`:                                                         Caret{Text: typed, At: 999}.AppendCompletions(nil),
		"null":                                                                                   Caret{Text: typed, At: -1}.AppendHover(nil),
	} {
		if !strings.HasPrefix(string(got), want) || !tree.Read(string(got)).Exists() {
			t.Errorf("\n got %s\nwant %s…", got, want)
		}
	}
}
