package views

import (
	"context"
	"net/netip"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"pintu/game"
	"pintu/game/play"
)

// A ShareSheet is a room's links and people, with what its host has just done.
type ShareSheet struct {
	play.Sharing
	// Featured is the token of the link to show first, and in full.
	Featured string
	// Draft is an order that was refused for the reason in Fault.
	Draft play.LinkOrder
	Fault game.Text
}

// split sets the featured link apart from the rest.
func (s ShareSheet) split() (featured *game.Link, rest []game.Link) {
	for _, link := range s.Links {
		if link.Token == s.Featured && !link.Revoked {
			featured = &link
		} else {
			rest = append(rest, link)
		}
	}
	return featured, rest
}

func (s ShareSheet) sender() string {
	switch {
	case s.Draft.From != nil:
		return *s.Draft.From
	case len(s.Members) > 0:
		return s.Members[0].Name
	}
	return ""
}

// An occasion is a kind of link as players know it.
type occasion struct{ icon, title, about string }

func occasionOf(ctx context.Context, kind game.LinkKind, gift bool) occasion {
	switch {
	case kind == game.Together:
		return occasion{"people", tr(ctx, "Play together"), tr(ctx, "Everyone moves on this same board.")}
	case kind == game.Watch:
		return occasion{"eye", tr(ctx, "Watch"), tr(ctx, "They see every move, and make none.")}
	case gift:
		return occasion{"gift", tr(ctx, "Gift"), tr(ctx, "They solve it to find your message.")}
	}
	return occasion{"flag", tr(ctx, "Race"), tr(ctx, "Everyone gets their own copy. Good for a class.")}
}

// inShare makes a form or link redraw the share sheet where it stands, be that the dialog or a page.
func inShare(attributes templ.Attributes) templ.Attributes {
	attributes["hx-target"], attributes["hx-select"], attributes["hx-sync"] = "#share", "#share > *", "#share:drop"
	return attributes
}

func shareLink(url string) templ.Attributes {
	return inShare(templ.Attributes{"href": url, "hx-get": url})
}

func shareForm(url string) templ.Attributes {
	return inShare(templ.Attributes{"method": "post", "action": url, "hx-post": url})
}

// isLoopback reports whether the site's address leads each computer to itself.
func isLoopback(ctx context.Context) bool {
	origin, err := url.Parse(SiteOf(ctx).Origin)
	if err != nil {
		return false
	}
	host := strings.TrimSuffix(strings.ToLower(origin.Hostname()), ".")
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// copying makes a button copy the link that it stands beside.
func copying(ctx context.Context) templ.Attributes {
	return templ.Attributes{"data-copy": tr(ctx, "Link copied."), "data-not-copied": tr(ctx, "The link is selected. Copy it with your browser’s Copy.")}
}
