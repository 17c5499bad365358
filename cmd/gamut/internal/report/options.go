package report

import (
	"regexp"
	"strings"

	"github.com/sqlite-gamut/gamut/sqlext"
)

// optionsOf drops the options that are meant for other functions of the same family.
// One that none of them knows stays, for the function to complain about.
func optionsOf(function string) func(option string) bool {
	family, _, _ := strings.Cut(function, "_")
	own, known := map[string]bool{}, map[string]bool{}
	for _, f := range sqlext.Functions() {
		for _, option := range f.Options {
			own[option.Name] = own[option.Name] || f.Name == function
			known[option.Name] = known[option.Name] || strings.HasPrefix(f.Name, family)
		}
	}
	return func(option string) bool { return own[option] || !known[option] }
}

var roleSetting = regexp.MustCompile(`(\w+)=(?:"((?:[^"]|"")*)"|'(?:[^']|'')*'|([^,]*))`)

// parseRoles reads a summary's roles column, such as entity="Staff no", item=skill.
// A role with several columns maps to "".
func parseRoles(text string) map[string]string {
	roles := map[string]string{}
	for _, match := range roleSetting.FindAllStringSubmatch(text, -1) {
		roles[match[1]] = strings.ReplaceAll(match[2], `""`, `"`) + match[3]
	}
	return roles
}
