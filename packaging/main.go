// Command packaging turns the CLI and the library in dist/ into an archive, a
// Python wheel and an npm tarball. `make dist` runs it from the checkout's root.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"

	"github.com/sqlite-gamut/gamut/sqlext"
)

const (
	summary     = "SQLite extension that finds what matters in a collection: cover scores and diverse paths"
	libraryPath = "dist/gamut.so"
	cliPath     = "dist/gamut"
)

// processors gives Python's and Node's names for Go's architectures.
var processors = map[string]struct{ python, node string }{
	"amd64": {"x86_64", "x64"},
	"arm64": {"aarch64", "arm64"},
}

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("packaging: ", err)
	}
}

func run() error {
	if _, known := processors[runtime.GOARCH]; !known || runtime.GOOS != "linux" {
		return errors.New("packages are made only on Linux, for amd64 or arm64; elsewhere use `make cli loadable`")
	}
	var sums []byte
	for _, build := range []func() (string, []byte, error){archive, wheel, npmTarball} {
		name, content, err := build()
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join("dist", name), content, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(filepath.Join("dist", name))
	}
	return os.WriteFile("dist/SHA256SUMS", sums, 0o644)
}

func archive() (string, []byte, error) {
	var b bundle
	b.copy("gamut", cliPath)
	b.copy("gamut.so", libraryPath)
	b.copy("LICENSE", "LICENSE")
	b.addNotices("THIRD_PARTY_LICENSES", "./cmd/gamut", "./cmd/libgamut")
	// The manual keeps its place beside the files that it links to.
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*", "sql/*.md", "sql/*.sql", "sql/*/*", "examples/*/*.*"} {
		paths, err := fs.Glob(os.DirFS("."), pattern)
		if err != nil {
			return "", nil, err
		}
		for _, path := range paths {
			b.copy(path, path)
		}
	}
	folder := fmt.Sprintf("gamut-%s-%s-%s", sqlext.Version, runtime.GOOS, runtime.GOARCH)
	content, err := b.tarball(folder)
	return folder + ".tar.gz", content, err
}
