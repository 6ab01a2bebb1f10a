package handlers

import (
	"fmt"
	"net/http"

	"pintu/static"
)

// previewers are the robots that draw a link's card in a chat, and may ask robots.txt first.
var previewers = []string{
	"Twitterbot", "facebookexternalhit", "Facebot", "WhatsApp", "TelegramBot", "Slackbot", "Slackbot-LinkExpanding", "Slack-ImgProxy",
	"Discordbot", "LinkedInBot", "SkypeUriPreview", "MicrosoftPreview", "Viber", "Snap URL Preview Service", "kakaotalk-scrap",
	"line-poker", "Mastodon", "Synapse", "Iframely",
}

func (a *app) robotsShow(w http.ResponseWriter, _ *http.Request) error {
	disallow := func(paths ...string) {
		for _, path := range append(paths, "/devices/", "/games/", "/sets/", "/own/", "/embed/", "/library", "/pictures/", "/collections/", "/new") {
			fmt.Fprintf(w, "Disallow: %s%s\n", a.base, path)
		}
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "public, max-age=86400")
	for _, robot := range previewers {
		fmt.Fprintf(w, "User-agent: %s\n", robot)
	}
	disallow()
	fmt.Fprint(w, "\nUser-agent: *\n")
	disallow("/s/")
	return nil
}

func faviconShow(w http.ResponseWriter, _ *http.Request) error {
	icon, _ := static.Find("icons/favicon.ico")
	w.Header().Set("Content-Type", "image/x-icon")
	w.Header().Set("Cache-Control", "public, max-age=604800")
	_, _ = w.Write(icon.Data) // a client that has gone needs no answer
	return nil
}
