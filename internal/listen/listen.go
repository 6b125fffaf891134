// Package listen opens the program's ports, and keeps other web sites away from them.
package listen

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"syscall"
	"time"

	"github.com/a2aplayground/a2a-playground/internal/client"
)

// AnyLoopbackPort is the address of a free port that only this machine reaches.
const AnyLoopbackPort = "127.0.0.1:0"

// On listens at HOST:PORT.
func On(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is in use; stop what listens there, or choose another port with --addr (port 0 takes a free one)", address)
	}
	return listener, err
}

// IsLoopback reports whether only this machine reaches a listener.
func IsLoopback(listener net.Listener) bool { return listener.Addr().(*net.TCPAddr).IP.IsLoopback() }

// Serve answers HTTP/1 and unencrypted HTTP/2, which gRPC needs, until the server is closed.
func Serve(listener net.Listener, handler http.Handler) *http.Server {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, Protocols: new(http.Protocols),
		ErrorLog: log.New(io.Discard, "", 0),
	}
	server.Protocols.SetHTTP1(true)
	server.Protocols.SetUnencryptedHTTP2(true)
	go server.Serve(listener) //nolint:errcheck // It retries what can be retried, and ends with Close.
	return server
}

// IsLocalRequest reports whether a request names this machine as its Host and, if a web page sent
// it, as its Origin. Another site's page fails this, even after pointing its own name at this machine.
func IsLocalRequest(r *http.Request) bool {
	if !client.IsLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return false
	}
	if r.Header.Get("Origin") == "" {
		return r.Header.Get("Sec-Fetch-Site") != "cross-site"
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	return err == nil && client.IsLoopback(origin.Hostname())
}
