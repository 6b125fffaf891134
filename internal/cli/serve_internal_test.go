package cli

import (
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/a2aplayground/a2a-playground/internal/connect"
)

// posingListener has an address but no socket.
type posingListener struct{ ip string }

func (l posingListener) Addr() net.Addr          { return &net.TCPAddr{IP: net.ParseIP(l.ip), Port: 10794} }
func (posingListener) Accept() (net.Conn, error) { return nil, net.ErrClosed }
func (posingListener) Close() error              { return nil }

func TestConnectIsOnOnlyAtALoopbackAddress(t *testing.T) {
	run := &invocation{Program: Program{Site: func() (fs.FS, error) { return fstest.MapFS{}, nil }}}
	for ip, wantsOn := range map[string]bool{"127.0.0.1": true, "::1": true, "0.0.0.0": false, "::": false, "192.0.2.1": false} {
		link, err := connect.New(connect.Options{})
		if err != nil {
			t.Fatal(err)
		}
		page, err := run.servePage(posingListener{ip}, link)
		if err != nil {
			t.Fatal(err)
		}
		request := httptest.NewRequest(http.MethodPost, "http://localhost:10794"+connect.Path+"state", strings.NewReader("{}"))
		request.Header.Set("Playground-Token", link.Token)
		response := httptest.NewRecorder()
		page.Handler.ServeHTTP(response, request)
		answers, showsToken := strings.Contains(response.Body.String(), "revision"), strings.Contains(page.url, link.Token)
		if answers != wantsOn || showsToken != wantsOn {
			t.Errorf("at %s, Connect answers: %t, and the address is %s", ip, answers, page.url)
		}
	}
}
