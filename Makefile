# These libraries hold no race of ours to find, and the detector slows them many times: QuickJS about 40 times.
UNCHECKED := modernc.org/... github.com/evanw/esbuild/... github.com/go-text/... golang.org/x/image/...
RACE := -race $(foreach packages,$(UNCHECKED),-gcflags='$(packages)=-race=false -d=checkptr=0')
GOLANGCI := bin/golangci-lint
GOTESTSUM := bin/gotestsum
# It ends by listing each skipped test with its reason. `make lint` runs go vet.
GOTEST := $(GOTESTSUM) --format pkgname --format-icons text --format-hide-empty-pkg -- -vet=off

.PHONY: test test-all test-released test-wine test-firefox api lint bench fuzz web
test: node_modules $(GOTESTSUM)
	go -C tools/api test .
	npm test
	$(GOTEST) -short ./...

test-all: test
	KOROMO_TEMPLATES=off $(GOTEST) -short ./tests ./cmd/demo ./examples/...
	$(GOTEST) $(RACE) -timeout 40m ./...

test-wine: node_modules $(GOTESTSUM)
	.ci/wine

test-firefox: node_modules
	go test ./tests/ship -count=1 -v -timeout 20m -run Firefox -firefox

test-released: node_modules
	.ci/released

api: node_modules
	go test ./tests -count=1 -run 'APIIsRecorded' -koromo.update

lint: node_modules $(GOLANGCI)
	@unformatted=$$(git ls-files -co --exclude-standard '*.go' | xargs gofmt -l); \
		test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go -C tools/api vet .
	$(GOLANGCI) run ./...
	npm run lint
	npm run typecheck

bench: node_modules
	go run ./bench

web:
	go run ./cmd/koromo serve ./cmd/demo

# Left alone, Go spends a minute shrinking each new input.
FUZZTIME := 5m
fuzz:
	@set -e; git grep '^func Fuzz' -- '*_test.go' | sed -E 's|(.*)/[^/]*:func (Fuzz[A-Za-z]*).*|\1 \2|' | \
		while read -r dir name; do go test "./$$dir" -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5x; done

node_modules: package-lock.json
	npm ci
	@touch $@

$(GOLANGCI):
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(GOTESTSUM):
	GOBIN=$(CURDIR)/bin go install gotest.tools/gotestsum@v1.13.0
