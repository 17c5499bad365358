//go:build hosts

package hosts

import (
	"database/sql"
	"encoding/json"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// answer is a statement's rows or its error. Numbers are float64, as JSON gives them.
type answer struct {
	Rows  []map[string]any `json:"rows"`
	Error string           `json:"error"`
}

// host runs statements in order on a database file, and goes on after an error.
type host func(t *testing.T, file string, statements []string) []answer

// sessionHosts run all the statements on one connection, and may write.
var sessionHosts = map[string]host{"go": askGo, "shell": askShell, "python": askPython, "node": askNode}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}

func encode[T any](value T) string { return string(must(json.Marshal(value))) }

func askGo(t *testing.T, file string, statements []string) []answer {
	db := must(sql.Open("gamut", file))
	defer db.Close()
	db.SetMaxOpenConns(1)
	answers := make([]answer, len(statements))
	for i, statement := range statements {
		answers[i] = answerOf(db.Query(statement))
	}
	return decode[[]answer](t, encode(answers))
}

func answerOf(rows *sql.Rows, err error) (a answer) {
	if err != nil {
		return answer{Error: err.Error()}
	}
	defer rows.Close()
	for rows.Next() {
		columns := must(rows.Columns())
		cells := make([]any, len(columns))
		for i := range cells {
			cells[i] = new(any)
		}
		check(rows.Scan(cells...))
		row := map[string]any{}
		for i, column := range columns {
			row[column] = *cells[i].(*any)
		}
		a.Rows = append(a.Rows, row)
	}
	if err := rows.Err(); err != nil {
		return answer{Error: err.Error()}
	}
	return a
}

var shellError = regexp.MustCompile(`^\w+ error near line \d+: (.*)`)

func askShell(t *testing.T, file string, statements []string) []answer {
	const divider = "-- next statement"
	cmd := shell(t, "-json", file)
	cmd.Stdin = strings.NewReader(strings.Join(statements, ";\n.print "+divider+"\n") + ";\n")
	// The shell's status is 1 after any statement's error.
	out, err := cmd.CombinedOutput()
	parts := strings.Split(string(out), divider+"\n")
	if len(parts) != len(statements) || cmd.ProcessState.ExitCode() < 0 {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	answers := make([]answer, len(parts))
	for i, part := range parts {
		if failure := shellError.FindStringSubmatch(part); failure != nil {
			answers[i].Error = failure[1]
		} else if part != "" {
			answers[i].Rows = decode[[]map[string]any](t, part)
		}
	}
	return answers
}

func askScript(t *testing.T, cmd *exec.Cmd, statements []string) []answer {
	cmd.Stdin = strings.NewReader(encode(statements))
	return decode[[]answer](t, output(t, cmd))
}

func askPython(t *testing.T, file string, statements []string) []answer {
	return askScript(t, python(t, "query.py", file), statements)
}

func askNode(t *testing.T, file string, statements []string) []answer {
	return askScript(t, node(t, "query.js", file), statements)
}
