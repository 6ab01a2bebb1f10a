package store

import (
	"context"

	"pintu/game"
)

// SavePicture stores an upload with its JPEG thumbnail.
func (s *Store) SavePicture(ctx context.Context, p game.StoredPicture, image game.Image, thumb []byte) error {
	size := int64(len(image.Data) + len(thumb))
	return s.change(ctx, func(c *change) {
		owner := c.present(p.Owner)
		c.chargePicture(owner, size)
		c.grow(size)
		c.takeLong()
		c.exec(`INSERT INTO pictures (id, owner, width, height, size, created, wanted, type, thumb, data)
			VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8, $9)`,
			p.ID, owner, p.Width, p.Height, size, s.now().UnixMilli(), image.Type, thumb, image.Data)
	})
}

const picturesSQL = `SELECT id, owner, width, height FROM pictures `

func pictureColumns(p *game.StoredPicture) []any { return []any{&p.ID, &p.Owner, &p.Width, &p.Height} }

// Picture describes an upload.
func (s *Store) Picture(ctx context.Context, id string) (game.StoredPicture, error) {
	return one(ctx, s.reader, pictureColumns, picturesSQL+`WHERE id = $1`, id)
}

// Pictures lists a player's uploads, the newest first.
func (s *Store) Pictures(ctx context.Context, owner string) ([]game.StoredPicture, error) {
	return list(ctx, s.reader, pictureColumns, picturesSQL+`WHERE owner = $1 ORDER BY created DESC, id`, owner)
}

func imageColumns(i *game.Image) []any { return []any{&i.Type, &i.Data} }

// Image reads an upload.
func (s *Store) Image(ctx context.Context, id string) (game.Image, error) {
	return one(ctx, s.reader, imageColumns, `SELECT type, data FROM pictures WHERE id = $1`, id)
}

// Thumb reads an upload's thumbnail.
func (s *Store) Thumb(ctx context.Context, id string) (game.Image, error) {
	return one(ctx, s.reader, imageColumns, `SELECT 'image/jpeg', thumb FROM pictures WHERE id = $1`, id)
}

// PictureUse counts the games on an upload, and the people who can open them.
func (s *Store) PictureUse(ctx context.Context, id string) (games, people int, err error) {
	const gamesSQL = ` FROM puzzles p JOIN games g ON g.puzzle = p.id JOIN rooms r ON r.id = g.room WHERE p.upload = $1 AND (` + listedSQL + `)`
	err = s.reader.scan(ctx, []any{&games, &people}, `SELECT (SELECT count(*)`+gamesSQL+`),
		(SELECT count(DISTINCT player) FROM members WHERE role <> 'removed' AND room IN (SELECT r.id`+gamesSQL+`))`, id)
	return games, people, err
}

// SetsOn counts the sets that have a puzzle on an upload.
func (s *Store) SetsOn(ctx context.Context, id string) (int, error) {
	return one(ctx, s.reader, single[int], `SELECT count(DISTINCT set_id) FROM puzzles p JOIN set_puzzles sp ON sp.puzzle = p.id WHERE p.upload = $1`, id)
}

// DeletePicture removes an upload with its games and links, and returns those games' rooms.
func (s *Store) DeletePicture(ctx context.Context, id string) (rooms []string, err error) {
	err = s.deletion(ctx, func(c *change) {
		c.mustFind(single(new(int)), `SELECT 1 FROM pictures WHERE id = $1`, id)
		rooms = c.deletePictures(`id = $1`, id)
	})
	return rooms, err
}

// deletePictures deletes those that meet a condition, with their puzzles and games, and returns those games' rooms.
func (c *change) deletePictures(condition string, args ...any) (rooms []string) {
	onThem := `upload IN (SELECT id FROM pictures WHERE ` + condition + `)`
	theirPuzzles := `(SELECT id FROM puzzles WHERE ` + onThem + `)`
	theirRooms := `SELECT DISTINCT room FROM games WHERE puzzle IN ` + theirPuzzles
	rooms = c.ids(theirRooms, args...)
	c.sayFarewell(PictureDeleted, `g.puzzle IN `+theirPuzzles, args...)
	c.removeSlotsOn(onThem, args...)

	// Most rooms go with the picture. One that has had another keeps its games on that.
	type roomed struct{ room, id string }
	for _, g := range findAll(c, func(g *roomed) []any { return []any{&g.room, &g.id} }, `SELECT room, id FROM games WHERE puzzle IN `+theirPuzzles+`
		AND room IN (SELECT room FROM games WHERE room IN (`+theirRooms+`) AND puzzle NOT IN `+theirPuzzles+`) ORDER BY room, created`, args...) {
		if c.find(single(new(int)), `SELECT 1 FROM rooms WHERE id = $1`+c.store.engine.forUpdate(), g.room) {
			c.deleteGame(g.room, g.id, listedSQL)
		}
	}
	c.exec(`DELETE FROM pictures WHERE `+condition, args...)
	return rooms
}
