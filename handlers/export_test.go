package handlers

// Audiences gives who may call each route.
func Audiences() map[string]string {
	names := map[audience]string{anyone: "anyone", member: "member", host: "host", owner: "owner"}
	audiences := map[string]string{}
	for _, r := range new(app).routes() {
		audiences[r.pattern] = names[r.who&(member|host|owner)]
	}
	return audiences
}
