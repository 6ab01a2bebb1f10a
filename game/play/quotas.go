package play

import (
	"context"
	"net/netip"

	"pintu/game/internal/store"
)

func (c Config) limits() store.Limits {
	if !c.Quotas {
		return store.Limits{Total: c.MaxStorage}
	}
	return store.Limits{Total: c.MaxStorage, PictureBytes: 250e6, CollectionBytes: 50e6, Games: 10_000, Links: 2_000}
}

// FromNetwork makes whatever is stored under the context count toward a network's share of [Config.MaxStorage].
// Past it, the refusal is [game.Busy] and has a method RetryAfter() time.Duration.
func FromNetwork(ctx context.Context, network netip.Addr) context.Context {
	return store.FromNetwork(ctx, network)
}
