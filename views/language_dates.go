package views

import (
	"cmp"
	"context"
	"time"

	"github.com/goodsign/monday"
)

// A dateStyle is where a language's names of months and days come from, and its layouts as in package time.
type dateStyle struct {
	locale     monday.Locale
	day, month string
}

// dateStyleOf falls back on digits for a language that the library lacks.
func dateStyleOf(locale, day, month string) dateStyle {
	style := dateStyle{locale: monday.Locale(locale), month: cmp.Or(month, "2006-01")}
	style.day = cmp.Or(day, monday.LongFormatsByLocale[style.locale], time.DateOnly)
	return style
}

// dayText is a date for people to read. Addresses, forms and files take ISO dates.
func dayText(ctx context.Context, t time.Time) string {
	style := SiteOf(ctx).Language.dates
	return monday.Format(t.UTC(), style.day, style.locale)
}

// isoDayText leaves alone what is no date.
func isoDayText(ctx context.Context, iso string) string {
	if day, err := time.Parse(time.DateOnly, iso); err == nil {
		return dayText(ctx, day)
	}
	return iso
}

func monthText(ctx context.Context, t time.Time) string {
	style := SiteOf(ctx).Language.dates
	return monday.Format(t.UTC(), style.month, style.locale)
}

// weekdayNames are short, and begin with Monday.
func weekdayNames(ctx context.Context) []string {
	names := make([]string, 7)
	for i := range names {
		// The zero time is a Monday.
		names[i] = monday.Format(time.Time{}.AddDate(0, 0, i), "Mon", SiteOf(ctx).Language.dates.locale)
	}
	return names
}
