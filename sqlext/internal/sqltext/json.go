package sqltext

import (
	"encoding/json"
	"errors"
	"fmt"
	"unsafe"

	"github.com/tidwall/gjson"
)

// ParseJSON checks JSON text and returns it ready to walk.
func ParseJSON(text string) (gjson.Result, error) {
	// gjson's own check recurses without limit, so deep nesting would end the process.
	raw := unsafe.Slice(unsafe.StringData(text), len(text))
	if json.Valid(raw) {
		return gjson.Parse(text), nil
	}
	err := json.Unmarshal(raw, &struct{}{})
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("%w at byte %d", err, syntax.Offset)
	}
	return gjson.Result{}, fmt.Errorf("not valid JSON: %w", err)
}
