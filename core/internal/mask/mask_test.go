package mask

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// In these, «…» marks what must become the placeholder; all else must stay.
var marked = []string{
	"POST /a2a HTTP/1.1\r\nAuthorization: Bearer «abc»\r\nHost: a.example\r\n",
	"> authorization: «letmein»\n< Set-Cookie: «sid=\"a b\"; Path=/»\n",
	"Proxy-Authorization: Digest «username=\"a\", response=\"b\"»\nAccept: */*",
	"X-Counter-Key: «open sesame»\nX-A2A-Notification-Token: «tok»\nOcp-Apim-Subscription-Key: «abc»\napi-key: «abc»",
	"Member-Number: «4711»",
	"无鉴权（auth:none）、我的 token：«abc123»，请保密",
	`agent --api-key «abc» --token="«a b»" --no-token --port 80 -u 1000:1000`,
	`curl -H 'Authorization: Basic «dTpw»' -H "Cookie: «a=1; b=2»" --header 'x-api-key:«abc»' https://a.example`,
	`curl -u «ann:pw» -b '«sid=1; x=2»' --user="«a:b c»" -su«ann:pw» --oauth2-bearer «abc» --cookie «a=b» -b jar.txt`,
	"curl \\\n  -u \\\n  «ann:pw» \\\n  -d 'grant_type=x&client_secret=«abc»&scope=y'",
	`curl ^"https://a.example/?key=«abc»^" -H ^"Authorization: Bearer «abc»^" --data-raw ^"^{^\^"token^\^":^\^"«abc»^\^"^}^"`,
	`{"token": "«a\"b»", "authentication": {"scheme": "Bearer", "credentials": "«abc»"}, "url": "https://a.example"}`,
	`{"metadata": {"accessToken":"«a»", "client_secret": "«b»", "OPENAI_API_KEY": "«c»", "db.password": "«d e»"}}`,
	"{\"token\":\n  \"«abc»\"}",
	`{"credentials": {"type": "login", "user": "«ann»", "phrase": "«abc»"}, "next": "kept"}`,
	`{'token': '«abc»', “password”：“«abc»”, secret: "«abc»"} Config(api_key='«abc»', n=1) TOKEN=«abc» make`,
	"{\"token\": \"«cut off»\n{\"id\": 1}",
	`{"headers": [{"name": "Authorization", "value": "Bearer «abc»"}, {"value": "«a=b»", "name": "cookie"}, {"name": "Accept", "value": "*/*"}]}`,
	`{"cookies": [{"name": "sid", "value": "«abc»", "path": "/"}], "queryString": [{"name": "key", "value": "«abc»"}, {"name": "q", "value": "x"}]}`,
	`{"Authorization": ["Bearer «abc»"], "Cookie": ["«a=1»", "«b=2»"]} map[X-Api-Key:[«abc»] Accept:[*/*]]`,
	`[(b'authorization', b'Bearer «abc»'), ('x-api-key', '«abc»')] [["X-Api-Key", "«abc»"]]`,
	`{"url": "https://«ann:p@ss»@a.example/hook?a=1&access_token=«abc»&sig=«a%2Bb»#id_token=«abc»"}`,
	`{"url": "https://a.example/?a=1\u0026token=«abc»\u0026b=2", "back": "https:\/\/«ann:pw»@a.example\/"}`,
	`https://a.example/?next=https%3A%2F%2Fb.example%2F%3Ftoken%3D«abc»%26b%3D2`,
	`INFO sending with Authorization: Bearer «abc» to the agent, my password: «hunter2» thanks`,
	`{"text": "use «eyJhbGciOiJub25lIn0.eyJzdWIiOiJhIn0.c2ln». Or Bearer «abc123xyz», or «sk-` + `Test0000000000000000000»"}`,
	"-----BEGIN EC PRIVATE KEY-----\n«AAAA+/BB\nCC==»\n-----END EC PRIVATE KEY-----\nkept",
	`{"pem": "-----BEGIN PRIVATE KEY-----\n«AAAA\nBBBB»", "cut": "off"}`,
	`{"pem": "-----BEGIN PRIVATE KEY-----\u000a«AAAA\u002BBB»\u000a-----END PRIVATE KEY-----"}`,
	"> -----BEGIN PRIVATE KEY-----\n> «AAAA»\n> «BB»\n> -----END PRIVATE KEY-----",
	`{"kty": "EC", "x": "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", "d": "«BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB»"}`,
	`{"authorization": {"type": "bearer", "value": "«a»"}, "auth": {"user": "«b»"}, "token": {"value": "«c»", "ttl": 60}, "bearer": "«d»", "authHeader": "«e»"}`,
	`{"apiKeys": ["«a»"], "api_keys": {"maps": "«b»"}, "secrets": {"db": "«c»"}, "key": "«zq81Lm02Xp7Rt55Va9»", "password": "«$UPER5ECRET»"}`,

	`{"pageToken": "a", "nextPageToken": "b", "tokenUrl": "https://id.example/token?pageToken=c", "maxTokens": 5, "token": null}`,
	`{"authorizationUrl": "https://id.example", "tags": ["token", "price"], "env": ["API_KEY", "API_HOST"], "d": "north", "code": -32001, "key": "colour"}`,
	`{"securitySchemes": {"apiKey": {"apiKeySecurityScheme": {"location": "header", "name": "X-API-Key"}}, "token": {"type": "http", "scheme": "Bearer"}}}`,
	`{"flows": {"password": {"tokenUrl": "https://id.example", "scopes": {"read:token": "Read tokens"}}}, "security": [{"apiKey": ["read"]}]}`,
	`{"text": "Enter your password:", "description": "Needs a token: ask for Bearer authentication", "url": "https://a.example/?token=", "id": "sk-refund-rules-for-orders"}`,
	`{"protected": "eyJhbGciOiJFUzI1NiJ9", "signature": "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", "mail": "https://a.example/ann@b.example"}`,
	"Access-Control-Allow-Credentials: true\nIdempotency-Key: 7\nWWW-Authenticate: Bearer\n-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----",
	`curl -H "Authorization: Bearer $TOKEN" -H 'X-Api-Key: <key>' -H 'Authorization: Bearer '"$TOKEN"`,
}

func split(example string) (pasted, want string) {
	for i, piece := range strings.Split(strings.ReplaceAll(example, "»", "«"), "«") {
		if pasted += piece; i%2 == 1 {
			piece = Placeholder
		}
		want += piece
	}
	return pasted, want
}

func TestSecretsGoAndNothingElse(t *testing.T) {
	inString := func(s string) string { return `{"log": ` + jsonout.Quote(s) + `, "n": 1}` }
	for _, example := range marked {
		pasted, want := split(example)
		for layer := range 3 {
			got, kinds := Text(pasted, []string{"Member-Number"})
			if got != want || (len(kinds) > 0) != (pasted != want) {
				t.Errorf("in %d strings, listing %v:\n got %s\nwant %s", layer, kinds, got, want)
				break
			}
			if again, kinds := Text(got, nil); again != got || kinds != nil {
				t.Errorf("masking again lists %v and gives %s", kinds, again)
			}
			pasted, want = inString(pasted), inString(want)
		}
	}
}

func TestHeadersFromANetworkTab(t *testing.T) {
	pasted, want := split("accept\n*/*\nauthorization\nBearer «abc»\ncookie:\r\n«a=1; b=2»\r\nx-api-key\n«abc»\npassword\nkept")
	if got, _ := Text(pasted, nil); got != want {
		t.Error(got)
	}
}

func TestWrappedTokens(t *testing.T) {
	pasted, want := split("Authorization: Bearer\n «Abc24xyz99»\nAccept: */*\n\nuse «eyJhbGciOiJub25lIn0.eyJzdW»\n«IiOiJhIn0.c2ln»\nthanks")
	if got, _ := Text(pasted, nil); got != want {
		t.Error(got)
	}
}

func TestANumberStaysANumber(t *testing.T) {
	if got, _ := Text(`{"password": 123456}`, nil); got != `{"password": 0}` {
		t.Error(got)
	}
}

func TestBodyInBase64(t *testing.T) {
	har := func(body string) string {
		return `{"encoding": "base64", "text": "` + base64.StdEncoding.EncodeToString([]byte(body)) + `"}`
	}
	pasted, want := split(`{"token": "«abc»", "id": 1}`)
	if got, _ := Text(har(pasted), nil); got != har(want) {
		t.Error(got)
	}
}

func FuzzMaskingKeepsJSONValid(f *testing.F) {
	for _, example := range marked {
		pasted, _ := split(example)
		f.Add(pasted)
	}
	f.Fuzz(func(t *testing.T, s string) {
		for _, pasted := range []string{s, `{"a": [` + jsonout.Quote(s) + `, "b"]}`} {
			if got, _ := Text(pasted, nil); tree.Read(pasted).Exists() && !tree.Read(got).Exists() {
				t.Fatalf("%s\nbecame\n%s", pasted, got)
			}
		}
	})
}
