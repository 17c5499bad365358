// Package cli tests the gamut command as a user runs it. Each file in testdata is one scenario.
package cli

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

const (
	root = "../.."
	// patience only ends a test that hangs.
	patience = time.Minute
)

var (
	update = flag.Bool("update", false, "rewrite the expected output in the scripts")
	binDir string
)

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "gamut-cli-"); err == nil {
		build := exec.Command("go", "build", "-buildvcs=false", "-o", binDir, root+"/cmd/gamut")
		build.Stderr = os.Stderr
		err = build.Run()
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, "building gamut:", err)
	}
	os.RemoveAll(binDir)
	os.Exit(code)
}

func TestScripts(t *testing.T) {
	// The test cache knows only of the files that this process looks at.
	for _, folder := range []string{"cmd/gamut", "engine", "sql", "sqlext"} {
		if err := filepath.WalkDir(filepath.Join(root, folder), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			t.Fatal(err)
		}
	}
	samples, err := filepath.Abs(root + "/sql/data")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		UpdateScripts:       *update,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", binDir+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("SAMPLES", samples)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"unescape": unescape, "await": await},
	})
}

// unescape replaces Go escapes such as \r and \xff in files with the bytes that they stand for.
func unescape(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		text, err := strconv.Unquote(`"` + strings.NewReplacer("\n", `\n`, `"`, `\"`).Replace(ts.ReadFile(file)) + `"`)
		ts.Check(err)
		ts.Check(os.WriteFile(ts.MkAbs(file), []byte(text), 0o600))
	}
}

// await waits until a file exists.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if _, err := os.Stat(ts.MkAbs(args[0])); err == nil {
			return
		}
	}
	ts.Fatalf("%s never appeared", args[0])
}
