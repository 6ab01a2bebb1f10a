package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// sqliteFiles are the endings of the files that make one database.
var sqliteFiles = []string{"", "-wal", "-shm"}

// createPrivately makes a missing database file. It holds players' pictures, and SQLite would let every user read it.
// An existing file is left alone: closing it would drop this process's locks on it.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return cannotWrite(filepath.Dir(path), "u+rwx", err)
	}
	return file.Close()
}

// explainAccess finds the path behind SQLite's "unable to open" or "readonly", which name none.
func explainAccess(path string, err error) error {
	e, ok := errors.AsType[*sqlite.Error](err)
	if !ok || e.Code()&0xff != sqlitecodes.SQLITE_CANTOPEN && e.Code()&0xff != sqlitecodes.SQLITE_READONLY {
		return err
	}
	for _, suffix := range sqliteFiles {
		if file, err := os.OpenFile(path+suffix, os.O_RDWR, 0); err == nil {
			_ = file.Close() // nothing was written
		} else if !errors.Is(err, fs.ErrNotExist) {
			return cannotWrite(path+suffix, "u+rw", err)
		}
	}
	trial, refusal := os.CreateTemp(filepath.Dir(path), ".pintu-trial-*")
	if refusal != nil {
		return cannotWrite(filepath.Dir(path), "u+rwx", refusal)
	}
	return errors.Join(err, trial.Close(), os.Remove(trial.Name()))
}

func cannotWrite(path, mode string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	switch user := os.Geteuid(); {
	case errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%s is on a read-only file system; mount it for writing, or name another folder with -data", path)
	case errors.Is(err, fs.ErrPermission) && user >= 0: // Windows has no such numbers
		quoted := "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
		return fmt.Errorf("user %d may not write %s, which is read-only or belongs to another user, as it does once root has copied it. "+
			"Run Pintu as its owner, or run this as root: chown %[1]d %[3]s && chmod %[4]s %[3]s", user, path, quoted, mode)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
