package site_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/a2aplayground/a2a-playground/internal/site"
)

var (
	engine = strings.Repeat("\x00asm", 1000)
	files  = fstest.MapFS{
		"index.html":           {Data: []byte("<!doctype html>")},
		"a2a-playground.html":  {Data: []byte("all in one")},
		"offline.js":           {Data: []byte("register()")},
		"assets/engine-1.wasm": {Data: []byte(engine)},
	}
)

func get(path string, header http.Header) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header = header
	site.Handler(files).ServeHTTP(response, request)
	return response
}

func TestAssetsAreTypedCompressedAndCached(t *testing.T) {
	response := get("/assets/engine-1.wasm", http.Header{"Accept-Encoding": {"gzip"}})
	for name, want := range map[string]string{
		"Content-Type": "application/wasm", "Content-Encoding": "gzip", "Cache-Control": "immutable",
	} {
		if got := response.Header().Get(name); !strings.Contains(got, want) {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	body, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(body); err != nil || string(got) != engine {
		t.Errorf("the engine arrived changed (%v)", err)
	}
}

func TestThePageIsRevalidated(t *testing.T) {
	first := get("/", http.Header{})
	if first.Body.String() != "<!doctype html>" || first.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("got %q with %v", first.Body, first.Header())
	}
	if again := get("/", http.Header{"If-None-Match": {first.Header().Get("ETag")}}); again.Code != http.StatusNotModified {
		t.Errorf("an unchanged page answers %d", again.Code)
	}
}

func TestNoServiceWorkerIsRegistered(t *testing.T) {
	if response := get("/offline.js", http.Header{}); response.Code != http.StatusOK || response.Body.Len() > 0 {
		t.Errorf("got %d, %q", response.Code, response.Body)
	}
}

func TestFoldersAndStrangersAreNotFound(t *testing.T) {
	for _, path := range []string{"/assets", "/assets/", "/missing.js"} {
		if response := get(path, http.Header{}); response.Code != http.StatusNotFound {
			t.Errorf("%s answers %d", path, response.Code)
		}
	}
}

func TestExportReplacesOnlyAnEarlierExport(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	for range 2 {
		if err := site.Export(files, folder); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(filepath.Join(folder, "assets", "engine-1.wasm")); string(got) != engine {
		t.Error("the engine was not exported")
	}

	foreign := t.TempDir()
	if err := os.WriteFile(filepath.Join(foreign, "index.html"), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := site.Export(files, foreign)
	kept, _ := os.ReadFile(filepath.Join(foreign, "index.html"))
	if entries, _ := os.ReadDir(foreign); err == nil || string(kept) != "mine" || len(entries) != 1 {
		t.Errorf("got %v; index.html holds %q, among %d files", err, kept, len(entries))
	}
}

func TestBuildNamesTheToolItLacks(t *testing.T) {
	for _, variable := range []string{"PATH", "HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	if _, err := site.Build(files, io.Discard); err == nil || !strings.Contains(err.Error(), "go is not installed") {
		t.Errorf("got %v", err)
	}
}
