// Package upgrade tests that today's program serves a site which the released one made.
package upgrade
