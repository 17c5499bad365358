package browser

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	_ "github.com/mattn/go-sqlite3"
)

func (p tab) openQueryPage(address string) {
	p.t.Helper()
	p.do(chromedp.Navigate(address))
	p.waitUntil("the examples are listed", func() bool { return p.text("#examples") != "" })
}

func (p tab) waitForAnswer() {
	p.t.Helper()
	p.waitUntil("the query ends", func() bool { return p.text("#status") != "Running…" })
}

func (p tab) run(query string) {
	p.t.Helper()
	p.do(chromedp.SetValue("#sql", query), chromedp.Click("#run"))
	p.waitForAnswer()
}

// download clicks a button and returns the file that the browser saves.
func (p tab) download(button, name string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	if _, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}); err != nil {
		p.t.Fatal(err)
	}
	p.do(chromedp.Click(button))
	var content []byte
	p.waitUntil(name+" is saved", func() bool { content, _ = os.ReadFile(filepath.Join(dir, name)); return len(content) > 0 })
	return string(content)
}

func TestEveryExampleGivesRows(t *testing.T) {
	p := newTab(t)
	p.openQueryPage(serve(t, ""))
	for _, want := range []string{"Who matters most in expert_skills", "Diverse paths through citations", "Storylines in news", "Five unlike rows of hits"} {
		p.wantText("#examples", want)
	}
	p.wantText("#functions", "cover_scores")
	for i, title := range p.texts("nav button") {
		eval[bool](p, fmt.Sprintf("document.querySelectorAll('nav button')[%d].click(), true", i))
		p.waitForAnswer()
		if message := p.text("#error"); message != "" || len(p.texts("#result tbody tr")) == 0 {
			t.Errorf("%s gave no rows: %s", title, message)
		}
	}
}

func TestResultsAndDownloads(t *testing.T) {
	p := newTab(t)
	p.openQueryPage(serve(t, ""))
	p.run(`SELECT 9007199254740993 AS "=big", 1.0 / 3 AS third, -9e999 AS low, NULL AS absent, x'00ff' AS bytes,
		'=1+1' AS a, ' @x' AS b, '-5' AS c, 'é,"q";' AS d`)
	p.wantText("#result td", `9007199254740993|0.333333|-Infinity|NULL|2 bytes|=1+1|@x|-5|é,"q";`)
	want := "\ufeff" + `"'=big","third","low","absent","bytes","a","b","c","d"` + "\r\n" +
		`9007199254740993,0.3333333333333333,-9e999,,X'00FF',"'=1+1","' @x","-5","é,""q"";"` + "\r\n"
	if got := p.download("#csv", "result.csv"); got != want {
		t.Errorf("downloaded %q\nwant       %q", got, want)
	}
	if got := p.download("#json", "result.json"); !strings.Contains(got, "[[9007199254740993,") {
		t.Errorf("downloaded %s", got)
	}

	p.run("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2500) SELECT i FROM n")
	p.wantText("#status", "the first 1,000 are shown")
	if lines := strings.Count(p.download("#csv", "result.csv"), "\n"); lines != 2501 {
		t.Errorf("the download has %d lines, want 2501", lines)
	}

	p.run("DELETE FROM task")
	p.wantText("#error", "read-only")
	if p.text("#result") != "" || len(p.texts("#csv:disabled")) != 1 {
		t.Error("the last result outlived an error")
	}
}

func TestCancelFreesTheServer(t *testing.T) {
	p := newTab(t)
	p.openQueryPage(serve(t, "", "--max-queries", "1", "--timeout", "5m"))
	p.do(chromedp.SetValue("#sql", "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2e9) SELECT count(*) FROM n"),
		chromedp.Click("#run"), chromedp.Click("#cancel"))
	p.waitForAnswer()
	p.wantText("#status", "Cancelled")
	p.do(chromedp.SetValue("#sql", "SELECT 6 * 7"), chromedp.Focus("#sql"), chromedp.KeyEvent("\r", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.waitUntil("Ctrl+Enter gives an answer", func() bool { return p.text("#result td") == "42" })
}

func TestPageAsksForTheToken(t *testing.T) {
	p := newTab(t)
	const token = "0123456789abcdef"
	p.do(chromedp.Navigate(serve(t, token)), chromedp.SendKeys("#token", "wrong\r"))
	p.waitUntil("the token is refused", func() bool { return strings.Contains(p.text("#error"), "not the server's token") })
	p.do(chromedp.SetValue("#token", token), chromedp.Click("#unlock button"))
	p.waitUntil("the tables are listed", func() bool { return p.text("#tables") != "" })
	p.run("SELECT count(*) FROM task")
	p.wantText("#result td", "7")
}

func TestMarkupStaysTextOnTheQueryPage(t *testing.T) {
	p := newTab(t)
	database := filepath.Join(t.TempDir(), "odd.db")
	name := `"` + markup[0] + `'s"`
	script := fmt.Sprintf("CREATE TABLE %s (%[1]s, item);", name)
	for _, text := range markup {
		script += fmt.Sprintf("INSERT INTO %s VALUES ('%s', 1), ('%[2]s', 2);", name, strings.ReplaceAll(text, "'", "''"))
	}
	createDatabase(t, database, script)
	p.openQueryPage(serve(t, "", database))
	p.wantText("#tables small", markup[0])

	p.do(chromedp.Click("#examples button"))
	p.waitForAnswer()
	if got := p.texts("#result td:nth-child(2)"); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(markup))) {
		t.Errorf("the first example shows %q, and the error %q", got, p.text("#error"))
	}
	p.do(chromedp.Click("#tables button"))
	p.waitForAnswer()
	p.wantText("#result th", markup[0])
	p.wantInert()
	p.run("SELECT * FROM [" + markup[3] + "]")
	p.wantText("#error", markup[3])
	p.wantInert()
}

func createDatabase(t *testing.T, path, script string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(script); err != nil {
		t.Fatal(err)
	}
}
