VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PREFIX  ?= $(HOME)/.local
# Otherwise Go's runtime profiles one allocation at each start, which is a fortieth of an event's time.
UNPROFILED = -X runtime.godebugDefault=memprofilerate=0
LDFLAGS  = -s -w $(UNPROFILED) -X github.com/shellgate/shellgate/cmd/internal/cli.version=$(VERSION)
LINTER   = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
TEST     = go tool gotestsum --format pkgname --

# Without cgo the binary is static, and starts faster.
export CGO_ENABLED = 0

# Go 1.26's new collector touches a second page for each size of object, which is a fortieth of an event's time.
build dist: export GOEXPERIMENT = $(if $(filter go1.26%,$(shell GOEXPERIMENT= go env GOVERSION)),nogreenteagc)

.PHONY: build install test lint bench oracle e2e fuzz dist completions

build:
	go build -trimpath -ldflags '$(LDFLAGS)' -o bin/ ./cmd/...

install: build
	install -d '$(PREFIX)/bin'
	install bin/* '$(PREFIX)/bin'

# Needs GoReleaser. A package's version must start with a digit, so an untagged build gets 0.0.0.
dist:
	VERSION='$(if $(filter v%,$(VERSION)),$(VERSION),v0.0.0-$(VERSION))' goreleaser release --snapshot --clean

completions:
	mkdir -p .cache/completions
	for pair in bash:shellgate.bash zsh:_shellgate fish:shellgate.fish powershell:shellgate.ps1; do \
		go run -trimpath ./cmd/shellgate completion $${pair%:*} >.cache/completions/$${pair#*:} || exit; \
	done

# Go's test cache can't see what the tests build or list by themselves, so it is not used.
test:
	$(TEST) -timeout 30m -count 1 ./...

lint:
	go run $(LINTER) run ./...
	go vet ./...
	GOOS=windows go vet ./...
	GOOS=darwin go vet ./...

# ONLY is a regexp for "Table: name", such as 'Shape: rm'.
bench: build
	go run ./spec/bench -only '$(ONLY)' bin/shellgate

# Needs bash, zsh, bubblewrap and pwsh.
oracle:
	$(TEST) -tags oracle -run Oracle -timeout 30m -count 1 ./...

# Needs Linux, Node.js, pwsh, Chromium and GoReleaser. It installs the clients from npm into .cache.
e2e:
	$(TEST) -tags e2e -timeout 40m -count 1 $$(grep -rl '^//go:build.*e2e' --include '*_test.go' . --exclude-dir .cache | xargs -n1 dirname | sort -u)

FUZZTIME ?= 30s
fuzz:
	@grep -r '^func Fuzz' --include '*_test.go' --exclude-dir .cache . | sed 's/\/[^/]*:func / /; s/(.*//' | \
	while read -r package target; do go test "$$package" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 100x || exit; done
