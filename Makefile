# The race detector would slow QuickJS, which is translated C, about 40 times.
RACE := -race -gcflags='modernc.org/...=-race=false -d=checkptr=0'
GOLANGCI := bin/golangci-lint

.PHONY: test api lint bench fuzz web
test: node_modules
	go test $(RACE) -timeout 40m ./...
	go -C tools/api test .
	npm test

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
