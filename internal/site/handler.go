// Package site builds, serves and exports the playground's static site.
package site

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

// registration is the script that installs the service worker. It is served empty, because the
// worker would outlive this server and answer for whichever takes the port next.
const registration = "offline.js"

// Handler serves the site's files, compressed, and lists no folders.
func Handler(files fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{path...}", func(w http.ResponseWriter, r *http.Request) {
		path := cmp.Or(r.PathValue("path"), "index.html")
		content, err := fs.ReadFile(files, path)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		if path == registration {
			content = nil
		}
		if strings.HasPrefix(path, "assets/") { // named by their content
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		} else {
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("ETag", fmt.Sprintf(`W/"%x"`, sha256.Sum256(content)))
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		http.ServeContent(w, r, path, time.Time{}, bytes.NewReader(content))
	})
	return gzhttp.GzipHandler(mux)
}
