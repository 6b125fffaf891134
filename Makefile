GOLANGCI_VERSION := v2.16.0

BINARY := bin/a2a-playground
GOLANGCI := bin/tools/golangci-lint-$(GOLANGCI_VERSION)
GO_BUILD_FLAGS := -tags dist -trimpath -ldflags='-s -w'

.PHONY: run build dist install release test lint lint-go lint-web test-go test-browser bench clean
.NOTPARALLEL:

run: build
	$(BINARY) serve $(if $(ADDR),--addr $(ADDR))

build: dist
	go build $(GO_BUILD_FLAGS) -o $(BINARY) .

dist: web/node_modules/.package-lock.json
	rm -rf dist
	npm --prefix web run --silent build -- ../dist
	cd web && npx --no-install tsc

install: dist
	go install $(GO_BUILD_FLAGS) .

PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

release: dist
	rm -rf bin/release && mkdir -p bin/release
	set -e; for platform in $(PLATFORMS); do \
		export GOOS=$${platform%-*} GOARCH=$${platform#*-} CGO_ENABLED=0; \
		go build $(GO_BUILD_FLAGS) -o bin/release/a2a-playground-$$platform$$(go env GOEXE) .; \
	done
	cp dist/a2a-playground.html bin/release
	npm pack --silent --pack-destination bin/release ./dist

test: lint test-go test-browser

lint: lint-go lint-web

lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./... ./bench/peak ./bench/relay ./wasm/types
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./...
	cd conformance && ../$(GOLANGCI) run ./...

lint-web: web/node_modules/.package-lock.json
	npm --prefix web run --silent lint

test-go: conformance/node_modules/.package-lock.json
	go test ./...
	go -C conformance test ./...
	GOOS=js GOARCH=wasm go test -exec="node '$(CURDIR)/web/build/go-test.mjs'" ./core/...

test-browser: build conformance/node_modules/.package-lock.json web/tests/generators/node_modules/.package-lock.json
	node web/build/programs.mjs chromium firefox mkdocs
	npm --prefix web test

# ONLY names sections, as in: make bench ONLY="check size"
# BASE names another checkout that has been built, and adds the section base, which compares the two.
bench: build bench/node_modules/.package-lock.json
	node web/build/programs.mjs chromium >&2
	node --expose-gc bench/run.mjs $(ONLY)

clean:
	rm -rf bin dist

%/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci

$(GOLANGCI):
	GOBIN="$(CURDIR)/bin/tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv bin/tools/golangci-lint $@
