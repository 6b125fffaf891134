package traffic

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// destination is where a request goes, by its first line and its host header.
type destination struct {
	verb, target, host string

	address Address
	query   url.Values
	route   model.Route
}

// turnTo makes it a request's. Most requests go where the one before did, and are not read again.
func (d *destination) turnTo(head *split.Head) {
	host := cmp.Or(head.Value("Host"), head.Value(":authority"))
	if d.verb == head.Verb && d.target == head.Target && d.host == host {
		return
	}
	*d = destination{verb: head.Verb, target: head.Target, host: host}
	// The target may be a shell's, such as $URL/tasks, so it is not parsed as a URL.
	path, query, _ := strings.Cut(head.Target, "?")
	if _, rest, absolute := strings.Cut(path, "://"); absolute {
		slash := strings.IndexByte(rest+"/", '/')
		host, path = rest[:slash], rest[slash:]
	}
	d.address = Address{plainHost(host), path, strings.TrimSuffix(path, "/")}
	d.route = model.MatchRoute(head.Verb, path)
	if query != "" {
		d.query, _ = url.ParseQuery(query) // what cannot be read is not judged
	}
}

// plainHost leaves out what does not tell two hosts apart.
func plainHost(host string) string {
	host = strings.ToLower(host[strings.LastIndexByte(host, '@')+1:])
	host = strings.TrimSuffix(strings.TrimSuffix(host, ":443"), ":80")
	if port, loopback := strings.CutPrefix(host, "127.0.0.1:"); loopback {
		return "localhost:" + port
	}
	return known(host)
}
