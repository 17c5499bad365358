package option

import (
	"fmt"
	"strconv"
)

// Values holds the options that a call was given, by name, checked and in one spelling.
type Values map[string]string

// Has tells whether the option was given.
func (v Values) Has(s *Spec) bool {
	_, given := v[s.Name]
	return given
}

// Text returns the option's value, or its default.
func (v Values) Text(s *Spec) string {
	if text, given := v[s.Name]; given {
		return text
	}
	return s.Default
}

// Int returns a Whole, Flag or Size option; 0 if it has no value.
func (v Values) Int(s *Spec) int {
	n, _ := strconv.Atoi(v.Text(s))
	return n
}

// Float returns a Number option; 0 if it has no value or is one of its Choices.
func (v Values) Float(s *Spec) float64 {
	x, _ := strconv.ParseFloat(v.Text(s), 64)
	return x
}

// OnlyWith refuses options that would be ignored: those given although the
// condition, which the message quotes, does not hold.
func (v Values) OnlyWith(condition string, holds bool, specs ...*Spec) error {
	for _, s := range specs {
		if !holds && v.Has(s) {
			return fmt.Errorf("%s has an effect only with %s; add that, or leave %[1]s out", s.Name, condition)
		}
	}
	return nil
}
