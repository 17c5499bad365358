LIBRARY := dist/gamut.$(if $(filter Darwin,$(shell uname -s)),dylib,so)
RELEASE := -trimpath -ldflags='-s -w'

.PHONY: all cli loadable test race lint docs bench clean

all: cli loadable

cli:
	go build $(RELEASE) -o dist/gamut ./cmd/gamut

loadable:
	go build $(RELEASE) -buildmode=c-shared -o $(LIBRARY) ./cmd/libgamut
	@rm -f dist/gamut.h

test:
	go test ./...

race:
	go test -race -short ./...

lint:
	go vet ./...
	golangci-lint run

# Rewrites the reference and the output of every example in the docs.
docs:
	go test ./tests/docs -update

clean:
	rm -rf dist
