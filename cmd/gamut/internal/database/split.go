package database

import (
	"iter"
	"strings"
)

// Split cuts SQL into statements, without their semicolons and leading comments.
// complete is false if the text stops inside a statement or a comment; that statement comes last.
func Split(text string) (statements []string, complete bool) {
	var (
		start, end  = -1, 0
		opening     string // the statement's first words
		words       int
		last, prior string
		inComment   bool
	)
	for at, token := range Tokens(text) {
		if strings.HasPrefix(token, "--") || strings.HasPrefix(token, "/*") {
			inComment = token[0] == '/' && !strings.HasSuffix(token[2:], "*/")
			continue
		}
		// The semicolons of a trigger's body do not end it, until one follows "; END".
		if token == ";" && (!opensTrigger(opening) || prior == ";" && strings.EqualFold(last, "END")) {
			if start >= 0 {
				statements = append(statements, text[start:end])
			}
			start, opening, words = -1, "", 0
			continue
		}
		if start < 0 {
			start = at
		}
		if words++; words <= 6 {
			opening += strings.ToUpper(token) + " "
		}
		end, prior, last = at+len(token), last, token
	}
	if start >= 0 {
		statements = append(statements, text[start:end])
	}
	return statements, start < 0 && !inComment
}

func opensTrigger(opening string) bool {
	for _, optional := range []string{"EXPLAIN ", "QUERY PLAN ", "CREATE ", "TEMP ", "TEMPORARY "} {
		opening = strings.TrimPrefix(opening, optional)
	}
	return strings.HasPrefix(opening, "TRIGGER ")
}

// Tokens yields the offset and text of each word, parameter, quoted text, comment and mark of SQL.
func Tokens(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			if text[at] <= ' ' {
				at++
				continue
			}
			n := tokenLength(text[at:])
			if !yield(at, text[at:at+n]) {
				return
			}
			at += n
		}
	}
}

func tokenLength(s string) int {
	through := func(from int, closer string) int {
		if i := strings.Index(s[from:], closer); i >= 0 {
			return from + i + len(closer)
		}
		return len(s)
	}
	switch c := s[0]; {
	case c == '\'' || c == '"' || c == '`':
		return through(1, s[:1])
	case c == '[':
		return through(1, "]")
	case strings.HasPrefix(s, "--"):
		return through(2, "\n")
	case strings.HasPrefix(s, "/*"):
		return through(2, "*/")
	case isWordByte(c) || c == ':' || c == '@' || c == '?':
		n := 1
		for n < len(s) && isWordByte(s[n]) {
			n++
		}
		return n
	}
	return 1
}

func isWordByte(c byte) bool {
	return c >= 0x80 || c == '_' || c == '$' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z'
}
