package handlers_test

import (
	"image"
	"net/http"
	"testing"
)

func (v *visitor) wantSize(picture string, width, height int) image.Image {
	v.t.Helper()
	decoded := v.decodePicture(picture)
	if size := decoded.Bounds().Size(); size != image.Pt(width, height) {
		v.t.Errorf("%s is %v, want %d×%d", picture, size, width, height)
	}
	return decoded
}

func TestAPictureIsKeptLargeAsWell(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	id := v.addPicture(halves(t, 5000, 500, red, blue))
	v.wantSize(id, 2048, 205)
	v.wantSize(id+"/large", 4096, 410)

	turned := v.post("/pictures/"+id+"/frame", "turns", "1", "bottom", "25").pictureID()
	v.wantSize(turned, 273, 2048)
	if large := v.wantSize(turned+"/large", 410, 3072); !isRed(large.At(200, 2000)) || isRed(large.At(200, 2100)) {
		t.Error("the large copy is not turned and cropped as the picture is")
	}
	half := v.post("/pictures/"+id+"/frame", "right", "50").pictureID()
	v.wantSize(half, 2048, 410)

	for _, picture := range []string{half, "harbour"} {
		if v.get("/pictures/"+picture+"/large").ok().body != v.get("/pictures/"+picture).ok().body {
			t.Errorf("%s has no large copy, and does not answer with what it has", picture)
		}
	}
	v.post("/pictures/" + id + "/delete").follow()
	v.get("/pictures/" + id + "/large").want(http.StatusNotFound)
}

func TestALargeCopyMayComeLater(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	v := s.visitor()
	id := v.addPicture(halves(t, 2048, 256, red, blue))
	enlarge := func(from *visitor, file []byte) reply {
		return from.upload("/pictures/"+id+"/enlarge", "picture", "large", file)
	}
	cached := v.with("If-None-Match", v.get("/pictures/"+id+"/large").ok().header.Get("Etag"))
	cached.get("/pictures/" + id + "/large").want(http.StatusNotModified)

	enlarge(s.visitor(), halves(t, 4000, 500, red, blue)).want(http.StatusNotFound)
	enlarge(v, halves(t, 4000, 500, blue, red)).refused(http.StatusBadRequest, "not a larger copy")
	enlarge(v, halves(t, 4000, 600, red, blue)).refused(http.StatusBadRequest, "not a larger copy")
	enlarge(v, []byte("%PDF-1.4")).refused(http.StatusBadRequest, "PDF")
	v.wantSize(id+"/large", 2048, 256)

	enlarge(v, halves(t, 4000, 500, red, blue)).want(http.StatusNoContent)
	enlarge(v, halves(t, 3200, 400, red, blue)).want(http.StatusNoContent)
	cached.wantSize(id+"/large", 4000, 500)
	v.wantSize(id, 2048, 256)
}
