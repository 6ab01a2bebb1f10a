package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of the SQLite database at source, which may be in use, and
// changes nothing in it. Whatever was at target stays until the copy is whole and on the disk.
func Backup(ctx context.Context, source, target string) error {
	if err := checkTarget(source, target); err != nil {
		return err
	}
	db, err := connectSQLite(source, 1, "mode=rw")
	if err != nil {
		return err
	}
	defer db.Close()
	var format int
	if err := db.QueryRowContext(ctx, storedFormatSQL).Scan(&format); err != nil {
		return fmt.Errorf("cannot read %s as a Pintu database: %w", source, explainAccess(source, err))
	}
	err = replaceFile(target, func(path string) error {
		_, err := db.ExecContext(ctx, `VACUUM INTO $1`, path)
		return err
	})
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err // its path is the temporary one
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", target, err)
	}
	return nil
}

func checkTarget(source, target string) error {
	existing, err := os.Stat(target)
	if err != nil {
		return nil
	}
	if !existing.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder or a device; name a file to write", target)
	}
	for _, suffix := range sqliteFiles {
		if live, err := os.Stat(source + suffix); err == nil && os.SameFile(live, existing) {
			return fmt.Errorf("%s is part of the database itself; name another file to write", target)
		}
	}
	return nil
}

// replaceFile has write fill an empty file beside target, which then takes its place.
func replaceFile(target string, write func(path string) error) error {
	folder, err := filepath.Abs(filepath.Dir(target))
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, ".pintu-backup-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer os.Remove(file.Name() + "-journal")
	if err = write(file.Name()); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), target); err != nil {
		return err
	}
	if entries, err := os.Open(folder); err == nil {
		_ = entries.Sync() // not every system can sync a folder
		return entries.Close()
	}
	return nil
}
