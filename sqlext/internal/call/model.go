package call

import (
	"fmt"
	"math/rand/v2"

	"github.com/zeebo/xxh3"

	"github.com/sqlite-gamut/gamut/sqlext/internal/cache"
	"github.com/sqlite-gamut/gamut/sqlext/internal/option"
)

// defaultCacheBytes bounds the Cache until a program resizes it.
const defaultCacheBytes = 512 << 20

// Cache holds the models and results of all connections in the process.
var Cache = cache.New(defaultCacheBytes)

// hashSeed keeps anyone from crafting two inputs with one key.
var hashSeed = rand.Uint64()

type keptModel struct {
	key   cache.Key
	value cache.Value
}

// Basis names a kind of model and lists everything that it depends on.
type Basis struct {
	Name    string
	Inputs  []*Input
	Options []*option.Spec
}

// Model returns the model that was made from the same rows and options, or else
// fits it. The model must be safe to share, and must not refer to the inputs' values.
func Model[M cache.Value](c *Call, basis Basis, fit func() (M, error)) (model M, err error) {
	key := c.key(basis.Name, basis.Options, basis.Inputs)
	model, cached := Cache.Get(key).(M)
	if !cached {
		if model, err = fit(); err != nil {
			return model, err
		}
		c.fitted = true
	}
	c.models = append(c.models, keptModel{key, model})
	return model, nil
}

func (c *Call) digest() error {
	c.content = map[*Input]cache.Key{}
	hash := xxh3.NewSeed(hashSeed)
	for in, t := range c.tables {
		hash.Reset()
		if err := t.Digest(c.Job, hash); err != nil {
			return err
		}
		c.content[in] = hash.Sum128()
	}
	return nil
}

func (c *Call) key(name string, options []*option.Spec, inputs []*Input) cache.Key {
	// A model that a smaller limit would have refused is not served under it.
	text := fmt.Appendf(nil, "%s %d", name, c.Job.MaxMemory())
	for _, spec := range options {
		if spec.Kind != option.Input && spec != threads && c.Options.Has(spec) {
			text = fmt.Appendf(text, " %s=%q", spec.Name, c.Options.Text(spec))
		}
	}
	for _, in := range inputs {
		if content, given := c.content[in]; given {
			text = fmt.Appendf(text, " %s:%x", in.Name, content.Bytes())
		}
	}
	return xxh3.Hash128Seed(text, hashSeed)
}
