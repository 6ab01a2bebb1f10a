package play

import (
	"slices"
	"sync"

	"pintu/game"
)

// shipped holds the built-in collections by id. They are shared, and must not be changed.
var shipped = sync.OnceValue(func() map[string]game.Collection {
	byID := map[string]game.Collection{}
	_, levels := collector()
	for _, collection := range levels.Shipped() {
		byID[collection.ID] = collection
	}
	return byID
})

// IsShipped reports whether a collection is built in.
func IsShipped(collection string) bool {
	_, ships := shipped()[collection]
	return ships
}

// ShippedTitle is the English title of a built-in collection, or empty.
func ShippedTitle(collection string) string { return shipped()[collection].Title }

// ShippedAfter gives the id of the built-in collection that follows one, or none.
func ShippedAfter(collection string) string {
	_, levels := collector()
	all := levels.Shipped()
	if at := slices.IndexFunc(all, func(c game.Collection) bool { return c.ID == collection }); at >= 0 && at+1 < len(all) {
		return all[at+1].ID
	}
	return ""
}
