package handlers_test

import (
	"database/sql"
	"maps"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pintu/game/play"
	"pintu/handlers"
)

func withPassword(password string) func(*play.Config, *handlers.Config) {
	return func(_ *play.Config, c *handlers.Config) { c.Password = password }
}

func (s *site) member(password string) *visitor {
	v := s.visitor()
	v.post("/unlock", "password", password).location()
	return v
}

// madeThings counts all that only a member may make.
func (s *site) madeThings() (count int) {
	db, err := sql.Open("sqlite", "file:"+filepath.Join(s.data, "pintu.db")+"?mode=ro")
	must(s.t, err)
	defer db.Close()
	must(s.t, db.QueryRow(`SELECT (SELECT count(*) FROM pictures) + (SELECT count(*) FROM collections) + (SELECT count(*) FROM sets WHERE kind <> 'day') +
		(SELECT count(*) FROM set_puzzles WHERE set_id NOT LIKE 'day-%') + (SELECT count(*) FROM links WHERE NOT trial AND token NOT LIKE 'day-%') +
		(SELECT count(*) FROM games g JOIN rooms r ON r.id = g.room WHERE r.challenge IS NULL OR r.occasion = 'day')`).Scan(&count))
	return count
}

func TestNoRouteLetsAStrangerMakeThingsOrSeeTheLibrary(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	putFile(t, folder, "sea.jpg", galleryFile(t, "reef.thumb.jpg"))
	s := newSite(t, withPassword("open sesame"), func(c *play.Config, _ *handlers.Config) { c.Library = folder })
	parent := s.member("open sesame")
	photo, picture := parent.firstPhoto("/library"), path.Base(parent.newPicture())
	solved := parent.newGame("swap", "picture", picture)
	parent.followHints(solved)
	set, collection := parent.newLesson(2), parent.importLevels("one.sok", "#####\n#@$.#\n#####\n").location()
	link := parent.class(set)
	pupil, pupils := s.solveAs(link, "Ann")
	pupil.post(pupils + "/next").follow()

	// Someone who owns it all and has lost the password is the stranger with the most rights.
	former := s.visitor()
	former.post(parent.post("/devices").location()).location()
	form := "mode=sokoban&kind=challenge&title=x&collection=first-steps&step=&at=0&picture=" + photo + "&start=%23%23%23%23%23%0A%23@$.%23%0A%23%23%23%23%23"
	before := s.madeThings()
	for who, game := range map[*visitor]string{s.visitor(): solved, pupil: pupils, former: solved} {
		things := strings.NewReplacer(
			"/games/{id}", game, "/sets/{id}", set, "/collections/{id}", collection, "/pictures/{id}", "/pictures/"+photo, "/library/{id}", "/library/"+photo,
			"/s/{token}", link, "{n}", "1", "{entrant}", path.Base(pupils),
		)
		for _, pattern := range slices.Sorted(maps.Keys(handlers.Audiences())) {
			method, address, _ := strings.Cut(things.Replace(pattern), " ")
			if strings.HasSuffix(address, "/events") || method == http.MethodPost && slices.Contains([]string{"delete", "remove", "revoke", "devices"}, path.Base(address)) {
				continue
			}
			r := who.with("Content-Type", "application/x-www-form-urlencoded").send(method, address+"?"+form, strings.NewReader(form))
			if strings.HasPrefix(r.header.Get("Content-Type"), "image/") && strings.Contains(address, photo) || r.Find("[data-picture]").Length() > 0 {
				t.Errorf("%s shows the library", pattern)
			}
			if after := s.madeThings(); after != before {
				t.Errorf("%s made something", pattern)
				before = after
			}
		}
	}
	for _, address := range []string{"/games", "/gifts", "/sets", "/daily", "/pictures", "/collections", "/editor"} {
		former.post(address, "mode", "slide").refused(http.StatusForbidden, "private site")
	}
}

func TestAPasswordIsGivenOnceUntilItChanges(t *testing.T) {
	t.Parallel()
	s := newSite(t, withPassword("café"), withRateLimits)
	v := s.visitor()
	v.get("/").ok().wantCount("#unlock, #code-form", 2)
	asked := v.get("/gifts/new?picture=reef")
	asked.want(http.StatusForbidden).again("#unlock", "password", "cafe").refused(http.StatusForbidden, "not the password")
	equal(t, "the way back", asked.again("#unlock", "password", "cafe\u0301").location(), "/gifts/new?picture=reef")
	_, link := v.sendGift(easyGift...)
	nana, game := s.solveAs(link, "")
	nana.post(game+"/reply", "message", "Thanks").location()
	s.visitor().post("/embed" + link).location()

	sameData := func(c *play.Config, _ *handlers.Config) { c.Data = s.data }
	v.on(newSite(t, withPassword("café"), sameData)).easyGame()
	v.on(newSite(t, withPassword("tea"), sameData)).post("/games", "mode", "swap").want(http.StatusForbidden)
	v.on(newSite(t, withPassword("café"))).post("/games", "mode", "swap").want(http.StatusForbidden)

	guesses := 0
	untilLimited(t, func(int) reply { guesses++; return s.visitor().post("/unlock", "password", "guess") })
	if s.visitor().post("/unlock", "password", "café").want(http.StatusTooManyRequests); guesses > 11 {
		t.Errorf("%d guesses were let through", guesses)
	}
}

func TestAnyChangeOfPasswordLocksEveryBrowserForGood(t *testing.T) {
	t.Parallel()
	for name, between := range map[string]string{"another": "tea", "none": ""} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			start := func(password string) *site {
				return newSite(t, withPassword(password), func(c *play.Config, _ *handlers.Config) { c.Data = data })
			}
			running := start("coffee")
			before := running.member("coffee")
			before.get("/editor").ok()
			start(between)
			before.get("/editor").want(http.StatusForbidden)
			// This server has yet to be restarted.
			meanwhile := running.member("coffee")
			meanwhile.get("/editor").ok()

			restarted := start("coffee")
			after := restarted.member("coffee")
			for _, server := range []*site{running, restarted} {
				before.on(server).get("/editor").want(http.StatusForbidden)
				meanwhile.on(server).get("/editor").want(http.StatusForbidden)
				after.on(server).get("/editor").ok()
			}
		})
	}
}
