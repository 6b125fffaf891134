package mask

import (
	"regexp"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// In these, «…» marks what must become a placeholder; all else must stay.
var (
	protocolMembers = []string{
		`{"token": "«a\"b»", "authentication": {"scheme": "Bearer", "credentials": "«abc»"}, "url": "https://a.example"}`,
		`{"url": "https://h.example/«services/abc»?a=«1»", "id": "c"}`,
		`{"result": [{"taskId": "T", "pushNotificationConfig": {"url": "https://h.example/«abc»", "name": "n"}}]}`,
		`{"result": {"configs": [{"url": "https://«ann»:«pw»@h.example/«abc»"}]}}`,
		"{\"token\":\n  \"«abc»\"}",
		"{\"token\": \"«cut off»\n{\"id\": 1}",
		`{'token': '«abc»', “credentials”：“«abd»”, secret: "«abe»"}`,
		`TaskPushNotificationConfig(task_id='T', push_notification_config=PushNotificationConfig(id=None, token='«abc»', url='https://h.example/«abd»'))`,
		"task_push_notification_config {\n  url: \"https://h.example/«abc»\"\n  token: \"«abd»\"\n}\nmetadata { fields { key: \"api_key\" value { string_value: \"«abe»\" } } }",
		"\ndata: {\"token\":\ndata: \"«abc»\"}\n\ndata: {\"parts\": [{\n\ndata: {\"token\": \"«abd»\"}",
		`{"name": "A", "url": "https://a.example/a2a", "provider": {"url": "https://a.example/about"}, "supportedInterfaces": [{"url": "https://a.example/rpc"}]}`,
		`{"securitySchemes": {"apiKey": {"apiKeySecurityScheme": {"location": "header", "name": "X-API-Key2"}}, "token": {"type": "http", "scheme": "Bearer"}}}`,
		`{"flows": {"password": {"tokenUrl": "https://id.example", "scopes": {"read:secret": "Read"}}}, "security": [{"apiKey": ["read"]}]}`,
	}
	userContent = []string{
		`{"metadata": {"accessToken":"«a»", "client_secret": "«b»", "OPENAI_API_KEY": "«c»", "db.password": "«d e f»", "authorization": "Bearer «g»"}}`,
		`{"data": {"credentials": {"type": "login", "phrase": "«zq81Lm02»"}, "apiKeys": ["«a»"], "password": "«$UPER5ECRET»", "token": "«zq81Lm03»"}}`,
		`{"data": [{"name": "X-Api-Key", "value": "«abc»"}, {"name": "Accept", "value": "*/*"}], "metadata": {"webhookUrl": "https://h.example/«abd»"}}`,
		`{"parts": [{"url": "https://«ann»:«p@ss»@a.example/f.pdf?a=1&access_token=«abc»&sig=«a%2Bb81Lm02»#id_token=«abd»"}]}`,
		`{"parts": [{"url": "https://a.example/?a=1&token=«abc»"}, {"url": "https://a.example/?next=«https%3A%2F%2Fb.example%2F%3Ftoken%3Dabd»"}]}`,
		`{"text": "use «eyJhbGciOiJub25lIn0.eyJzdWIiOiJhIn0.c2ln». Or Bearer «abc123xyz», or «sk-` + `Test0000000000000000000»"}`,
		`{"text": "it's my password: «hunter2» thanks, API_KEY=«abc» make, 我的 token：«abc12345»，请保密"}`,
		`{"text": "password: \u8bf7\u8f93\u5165, api_key=«abc»\uff0c\u8c22\u8c22", "metadata": {"password": "«\u5bc6\ud83d\ude00»"}}`,
		`{"pem": "-----BEGIN PRIVATE KEY-----\n«AAAA+/\nBBBB==»\n-----END PRIVATE KEY-----\n", "cut": "-----BEGIN EC PRIVATE KEY-----\n«CCCC»"}`,
		`{"kty": "EC", "x": "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", "d": "«BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB»"}`,
		`{"data": {"q": "how-to-return-an-order-online", "key": "invoices/06/report.pdf", "max_token": 100000, "token": "USDC", "url": "https://shop.example/item/1?code=SALE"}}`,
		`{"pageToken": "zq81Lm02", "tokenUrl": "https://id.example/token?pageToken=c", "token": null, "tags": ["token", "price"], "d": "north"}`,
		`{"text": "Enter your password:", "description": "Needs a token: ask for Bearer authentication", "id": "sk-refund-rules-for-all-orders"}`,
		`{"protected": "eyJhbGciOiJFUzI1NiJ9", "apiKey": "Get one from the portal", "secret": "<your secret>", "password": "${PASSWORD}", "authorization": "none"}`,
	}
)

var (
	marks        = regexp.MustCompile(`«[^»]*»`)
	placeholders = regexp.MustCompile(Redacted + `-\d+`)
	unmarked     = strings.NewReplacer("«", "", "»", "")
)

func masksAsMarked(t *testing.T, example string) {
	t.Helper()
	got := New().Document(unmarked.Replace(example))
	if placeholders.ReplaceAllString(got, "█") != marks.ReplaceAllString(example, "█") {
		t.Errorf("\n got %s\nwant %s", got, example)
	}
	if again := New().Document(got); again != got {
		t.Errorf("masking again gives %s", again)
	}
}

func TestSecretsGoAndNothingElse(t *testing.T) {
	for _, example := range append(protocolMembers, userContent...) {
		masksAsMarked(t, example)
	}
}

func TestSecretsInJSONInsideAString(t *testing.T) {
	for _, example := range userContent {
		masksAsMarked(t, `{"text": `+jsonout.Quote(example)+"}")
	}
	masksAsMarked(t, jsonout.Quote(protocolMembers[1]))
}

func TestANumberStaysANumber(t *testing.T) {
	if got := New().Document(`{"password": 123456}`); got != `{"password": 0}` {
		t.Error(got)
	}
}

func FuzzMaskingKeepsJSONValid(f *testing.F) {
	for _, example := range append(protocolMembers, userContent...) {
		f.Add(unmarked.Replace(example))
	}
	f.Fuzz(func(t *testing.T, s string) {
		for _, pasted := range []string{s, `{"a": [` + jsonout.Quote(s) + `, "b"]}`} {
			if got := New().Document(pasted); tree.Read(pasted).Exists() && !tree.Read(got).Exists() {
				t.Fatalf("%s\nbecame\n%s", pasted, got)
			}
		}
	})
}
