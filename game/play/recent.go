package play

import (
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"golang.org/x/sync/singleflight"
)

// recent keeps a few costly values for a while. A class that asks at once makes each only once.
type recent[T any] struct {
	values *expirable.LRU[string, T]
	making singleflight.Group
}

func newRecent[T any](size int) *recent[T] {
	// Expiry also clears what was made from a picture that has been deleted since.
	return &recent[T]{values: expirable.NewLRU[string, T](size, nil, 10*time.Minute)}
}

func (r *recent[T]) get(key string, build func() (T, error)) (T, error) {
	if value, ok := r.values.Get(key); ok {
		return value, nil
	}
	value, err, _ := r.making.Do(key, func() (any, error) {
		value, err := build()
		if err == nil {
			r.values.Add(key, value)
		}
		return value, err
	})
	return value.(T), err
}
