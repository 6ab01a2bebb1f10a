package store

import (
	"testing"

	"pintu/game/internal/store/storetest"
)

func TestEveryConnectionHasItsSettingsAndTheAddressMayOverrideThem(t *testing.T) {
	address := storetest.Postgres(t) + "&options=-cdefault_transaction_isolation%3Dserializable"
	for option, timeout := range map[string]string{"": "30s", "&idle_in_transaction_session_timeout=45s": "45s"} {
		s := postgresAt(t, address+option)
		for _, connections := range []pool{s.reader, s.writer} {
			same(t, got(one(t.Context(), connections, single[string], `SHOW idle_in_transaction_session_timeout`)), timeout)
			same(t, got(one(t.Context(), connections, single[string], `SHOW transaction_isolation`)), "read committed")
		}
	}
}
