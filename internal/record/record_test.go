package record_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
	"github.com/a2aplayground/a2a-playground/internal/record"
)

const event = `data: {"task":{"id":"T","contextId":"C","status":{"state":"TASK_STATE_WORKING"}}}` + "\n\n"

type rig struct {
	*record.Recorder
	t       *testing.T
	agent   *httptest.Server
	notices []string
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func start(t *testing.T, options client.Options, handler http.HandlerFunc) *rig {
	r := &rig{t: t, agent: serve(t, handler)}
	options.Capture = capture.New(capture.Options{})
	agent, err := client.New(r.agent.URL, options)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := listen.On(listen.AnyLoopbackPort)
	if err != nil {
		t.Fatal(err)
	}
	notice := func(text string) { r.notices = append(r.notices, text) }
	r.Recorder, err = record.Start(listener, record.Options{Agent: agent, Capture: options.Capture, Notice: notice})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

// call takes headers as names and values in turn, and neither unpacks nor follows anything.
func (r *rig) call(method, url, body string, headers ...string) *http.Response {
	request, _ := http.NewRequestWithContext(r.t.Context(), method, url, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := (&http.Transport{DisableCompression: true, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		r.t.Fatal(err)
	}
	return response
}

func (r *rig) get(url string, headers ...string) string {
	return read(r.call("GET", url, "", headers...))
}

// saved ends the recording.
func (r *rig) saved() string {
	r.Close()
	return string(r.Capture.HAR())
}

func read(response *http.Response) string {
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestTrafficPassesUnchanged(t *testing.T) {
	var seen []string
	r := start(t, client.Options{}, func(w http.ResponseWriter, in *http.Request) {
		body, _ := io.ReadAll(in.Body)
		in.Header.Del("Connection")
		seen = append(seen, fmt.Sprint(in.Host, in.RequestURI, in.Header, in.ContentLength, string(body)))
		w.Header()["Date"] = nil
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(packedAs("gzip", `{"task":{"id":"unpacked"}}`))
	})
	send := func(base string) *http.Response {
		return r.call("POST", base+"/a%2Fb/message:send?x=1;y", `{ "message" : 1.0 }`, "X-Forwarded-For", "203.0.113.9", "Accept-Encoding", "gzip")
	}
	direct, through := send(r.agent.URL), send(r.URL())
	if read(direct) != read(through) || !reflect.DeepEqual(direct.Header, through.Header) || seen[0] != seen[1] {
		t.Errorf("the agent saw\n%s\nand the client\n%v\n%v", strings.Join(seen, "\n"), direct.Header, through.Header)
	}
	if !strings.Contains(r.saved(), "unpacked") {
		t.Errorf("the capture lacks the body: %s", r.saved())
	}
}

func TestCardPointsAtTheRecorderOnlyForNamedServers(t *testing.T) {
	var authorization string
	allowed := serve(t, func(_ http.ResponseWriter, in *http.Request) { authorization = "none" + in.Header.Get("Authorization") })
	unnamed := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("a server that was not named was contacted") })
	options := client.Options{Allow: []string{allowed.URL}, Headers: []core.Header{{Name: "Authorization", Value: "Bearer abc"}}}
	r := start(t, options, func(w http.ResponseWriter, in *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(packedAs("gzip", fmt.Sprintf(`{"name":"A","signatures":[{}],"supportedInterfaces":[{"url":"http://%s/rpc"},{"url":"%s/b"},{"url":"%s/c"}]}`, in.Host, allowed.URL, unnamed.URL)))
	})
	urls := core.ReadAgent([]byte(r.get(r.URL() + core.CardPath))).Interfaces
	if len(urls) != 3 || urls[0].URL != r.URL()+"/rpc" || urls[1].URL == allowed.URL+"/b" || urls[2].URL != unnamed.URL+"/c" {
		t.Fatalf("the interfaces are %v", urls)
	}
	r.call("POST", urls[1].URL, "not even JSON")
	saved := r.saved()
	if authorization != "none" || !strings.Contains(saved, `"url": "`+allowed.URL+`/b"`) || strings.Contains(saved, r.URL()) {
		t.Errorf("the allowed server got the authorization %q, and the capture is %s", authorization, saved)
	}
	if notices := strings.Join(r.notices, "\n"); !strings.Contains(notices, "breaks the signature") || !strings.Contains(notices, "--allow "+unnamed.URL) {
		t.Errorf("the notices are %s", notices)
	}
}

func TestRedirectWithinTheAgentStaysOnTheRecorder(t *testing.T) {
	r := start(t, client.Options{}, func(w http.ResponseWriter, in *http.Request) {
		http.Redirect(w, in, "http://"+in.Host+"/rpc/", http.StatusTemporaryRedirect)
	})
	if location := r.call("POST", r.URL()+"/rpc", "{}").Header.Get("Location"); location != r.URL()+"/rpc/" {
		t.Errorf("the client is sent to %s", location)
	}
}

func TestManyOpenStreamsPassEachEventAtOnceAndAreKept(t *testing.T) {
	const streams = 200
	r := start(t, client.Options{}, func(w http.ResponseWriter, in *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, event, `data: {"half`)
		w.(http.Flusher).Flush()
		<-in.Context().Done()
	})
	var clients sync.WaitGroup
	for range streams {
		clients.Go(func() {
			line, err := bufio.NewReader(r.call("GET", r.URL()+"/tasks/T:subscribe", "", "A2A-Version", "1.0").Body).ReadString('\n')
			if line+"\n" != event {
				t.Errorf("got %q, %v", line, err)
			}
		})
	}
	clients.Wait()
	saved := r.saved()
	if strings.Count(saved, "TASK_STATE_WORKING") != streams || strings.Count(saved, `"_stopped": true`) != streams || strings.Contains(saved, "half") {
		t.Errorf("the capture begins %.3000s", saved)
	}
}

func TestAgentThatIsDownIsNamed(t *testing.T) {
	r := start(t, client.Options{}, nil)
	r.agent.Close()
	response := r.call("GET", r.URL()+core.CardPath, "")
	if response.StatusCode != http.StatusBadGateway || !strings.Contains(r.saved(), "check that the agent is running") {
		t.Errorf("got %d and %s", response.StatusCode, r.saved())
	}
}

func TestOtherTrafficPassesUnrecorded(t *testing.T) {
	r := start(t, client.Options{}, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "fine") })
	if body := read(r.call("POST", r.URL()+"/oauth/token", "client_secret=x")); body != "fine" || strings.Contains(r.saved(), "oauth") {
		t.Errorf("got %q and %s", body, r.saved())
	}
}

func TestOtherSitesCannotUseTheRecorder(t *testing.T) {
	r := start(t, client.Options{}, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "reached") })
	for header, reaches := range map[[2]string]bool{
		{"Host", "rebound.example"}: false, {"Origin", "https://site.example"}: false, {"Origin", "null"}: false,
		{"Sec-Fetch-Site", "cross-site"}: false, {"Origin", "http://localhost:3000"}: true,
	} {
		if body := r.get(r.URL()+"/tasks", header[:]...); (body == "reached") != reaches {
			t.Errorf("%v gave %q", header, body)
		}
	}
}
