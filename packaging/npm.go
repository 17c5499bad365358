package main

import (
	"fmt"
	"runtime"

	"github.com/sqlite-gamut/gamut/sqlext"
)

const npmManifest = `{
  "name": "sqlite-gamut",
  "version": %q,
  "description": %q,
  "license": "MIT",
  "main": "index.js",
  "types": "index.d.ts",
  "os": ["linux"],
  "cpu": [%q],
  "libc": ["glibc"]
}
`

func npmTarball() (string, []byte, error) {
	var b bundle
	b.add("package.json", fmt.Appendf(nil, npmManifest, sqlext.Version, summary, processors[runtime.GOARCH].node))
	b.copy("index.js", "packaging/npm/index.js")
	b.copy("index.d.ts", "packaging/npm/index.d.ts")
	b.copy("gamut.so", libraryPath)
	b.copy("LICENSE", "LICENSE")
	b.addNotices("THIRD_PARTY_LICENSES", "./cmd/libgamut")
	content, err := b.tarball("package")
	return "sqlite-gamut-" + sqlext.Version + ".tgz", content, err
}
