// Package views renders every page and fragment, in the reader's language.
package views

import (
	"context"
	"net/url"
	"strings"

	"pintu/game"
	"pintu/static"
)

// A Site is what every component needs to know of the request that it renders for.
type Site struct {
	// Origin is the public scheme and host, and Base the path under which all routes sit.
	Origin, Base string
	Language     *Language
	// Here is the path and query of the page, Base included.
	Here string
	// Fragment is set when htmx asked, and wants no page around the answer.
	Fragment bool
	// Framed is set where the page is shown in another site's, and has no way to the rest of this one.
	Framed bool
	// Held names the parts that a page which keeps itself current has already.
	Held string
}

type siteKey struct{}

// WithSite prepares a context for rendering.
func WithSite(ctx context.Context, site *Site) context.Context {
	return context.WithValue(ctx, siteKey{}, site)
}

// SiteOf gives what [WithSite] was given.
func SiteOf(ctx context.Context) *Site { return ctx.Value(siteKey{}).(*Site) }

// at joins the parts of a route's path.
func at(ctx context.Context, parts ...string) string {
	return SiteOf(ctx).Base + strings.Join(parts, "")
}

// public is [at] as a whole address, for use outside the site.
func public(ctx context.Context, parts ...string) string {
	return SiteOf(ctx).Origin + at(ctx, parts...)
}

// unframed is [public] for the site itself, from a frame too.
func unframed(ctx context.Context, parts ...string) string {
	site := SiteOf(ctx)
	if site.Framed {
		return site.Origin + site.Base[:strings.LastIndexByte(site.Base, '/')] + strings.Join(parts, "")
	}
	return public(ctx, parts...)
}

// inLanguage renders for another reader, if their tag is known.
func inLanguage(ctx context.Context, tag string) context.Context {
	site := *SiteOf(ctx)
	site.Language = ChooseLanguage(tag, site.Language.Tag)
	return WithSite(ctx, &site)
}

func asset(ctx context.Context, name string) string { return at(ctx, static.Path(name)) }

func pictureURL(ctx context.Context, id string) string { return at(ctx, "/pictures/", id) }

func thumbURL(ctx context.Context, id string) string { return at(ctx, "/pictures/", id, "/thumb") }

func valuesOf(fields game.Fields) url.Values {
	query := url.Values{}
	for name, value := range fields {
		query.Set(name, value)
	}
	return query
}
