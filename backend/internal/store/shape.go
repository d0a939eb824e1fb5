package store

import (
	"database/sql"

	"minesweeper/backend/internal/store/pages"
)

// named holds a row's values by column, each of that column's type.
type named map[string]any

// A shape is the columns of a table, in the order in which they are stored. It
// tells whose a row is when its page has lost its place.
type shape []field

type field struct {
	name, kind            string
	nullable, inKey, byID bool
}

func shapeOf(tx *sql.Tx, table string) (shape, error) {
	return scanAll(tx, func(f *field) []any { return []any{&f.name, &f.kind, &f.nullable, &f.inKey, &f.byID} },
		`SELECT c.name, c.type, NOT c."notnull" AND NOT pk, pk > 0, NOT wr FROM pragma_table_list(?1), pragma_table_info(?1) AS c
		ORDER BY iif(wr AND pk, pk, 1000), cid`, table)
}

func (s shape) name(stored pages.Row) (row named, fits bool) {
	if len(stored.Values) != len(s) || stored.HasID != s[0].byID {
		return nil, false
	}
	row = named{}
	for i, f := range s {
		value := stored.Values[i]
		if f.byID && f.inKey && value == nil {
			value = stored.ID
		}
		if row[f.name] = value; !f.admits(value) {
			return nil, false
		}
	}
	return row, true
}

func (f field) admits(value any) bool {
	switch value.(type) {
	case int64:
		return f.kind == "INTEGER" || f.kind == "REAL"
	case float64:
		return f.kind == "REAL"
	case string:
		return f.kind == "TEXT"
	case []byte:
		return f.kind == "BLOB"
	}
	return f.nullable
}
