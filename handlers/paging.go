package handlers

import "net/http"

const perPage = 18

func pageNumber(r *http.Request, field string) int {
	const last = 100_000
	return min(max(number(r, field, 1), 1), last)
}
