package handlers

import "slices"

// Audiences gives who may call each route.
func Audiences() map[string]string {
	names := map[audience]string{anyone: "anyone", member: "member", host: "host", owner: "owner"}
	a := new(app)
	audiences := map[string]string{}
	for _, r := range slices.Concat(a.routes(), a.tableRoutes()) {
		audiences[r.pattern] = names[r.who&(member|host|owner)]
	}
	return audiences
}
