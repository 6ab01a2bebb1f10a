package handlers

import (
	"net/http"

	"pintu/views"
)

const languageCookie = "pintu-language"

func languageOf(r *http.Request) *views.Language {
	chosen := ""
	if cookie, err := r.Cookie(languageCookie); err == nil {
		chosen = cookie.Value
	}
	return views.ChooseLanguage(chosen, r.Header.Get("Accept-Language"))
}

func (a *app) languageAsk(w http.ResponseWriter, r *http.Request) error {
	site := views.SiteOf(r.Context())
	if site.Here = r.FormValue("back"); !a.isOurPath(site.Here) {
		site.Here = a.base + "/"
	}
	return render(w, r, views.Languages())
}

func (a *app) languageChoose(w http.ResponseWriter, r *http.Request) error {
	a.setCookie(w, languageCookie, views.ChooseLanguage(r.FormValue("language")).Tag, "/", sessionLifetime)
	return a.redirectBack(w, r)
}

// redirectBack leads to the page of ours that the field "back" names.
func (a *app) redirectBack(w http.ResponseWriter, r *http.Request) error {
	back := r.FormValue("back")
	if !a.isOurPath(back) {
		return a.redirect(w, r, "/")
	}
	http.Redirect(w, r, back, http.StatusSeeOther)
	return nil
}
