package pages

import (
	"maps"
	"slices"
	"strings"
)

const schemaTable = "sqlite_schema"

// A set holds the pages that a walk has met, so that no damage can lead it in a circle.
type set map[uint32]bool

func (s set) add(page uint32) (isNew bool) {
	isNew, s[page] = !s[page], true
	return isNew
}

// Has reports whether what is left of the schema names a table.
func (f *File) Has(table string) bool { return f.roots[table] != 0 }

// Schema returns the statements that are left of the schema.
func (f *File) Schema() []string { return f.schema }

// Lacks reports whether the file is known never to have had a table.
func (f *File) Lacks(table string) bool { return f.schemaWhole && !f.Has(table) }

// Rows offers take each readable row of a table, and reports whether those were
// all. take returns false for a row that is not of the table's shape.
//
// If the table is damaged, take is then offered the rows of every page that has
// lost its place in a tree, since some of those may be this table's.
func (f *File) Rows(table string, take func(Row) bool) (whole bool) {
	met := set{}
	allFit := true
	read := func(n node) {
		for _, cell := range n.cells {
			row, ok := f.row(n, cell, met)
			allFit = ok && take(row) && allFit
		}
	}
	if f.Lacks(table) || f.walk(f.roots[table], met, read) && allFit {
		return true
	}
	for _, number := range f.findStrays() {
		if n, ok := f.node(number); ok {
			read(n)
		}
	}
	return false
}

// readSchema trusts no root whose name its statement lacks, or that two trees claim.
// Their pages are then strays.
func (f *File) readSchema() {
	f.roots, f.schema, f.schemaWhole, f.strays = map[string]uint32{schemaTable: 1}, nil, false, nil
	found, claims := maps.Clone(f.roots), map[uint32]int{1: 1}
	f.schemaWhole = f.Rows(schemaTable, func(row Row) bool {
		if len(row.Values) != 5 {
			return false
		}
		name, named := row.Values[1].(string)
		root, rooted := row.Values[3].(int64)
		statement, stated := row.Values[4].(string)
		if !named || !rooted || stated && !strings.Contains(statement, name) {
			return false
		}
		if stated {
			f.schema = append(f.schema, statement)
		}
		if root != 0 && found[name] == 0 {
			found[name] = uint32(root)
			claims[uint32(root)]++
		}
		return true
	})
	maps.DeleteFunc(found, func(_ string, root uint32) bool { return claims[root] > 1 })
	f.roots, f.schemaWhole, f.strays = found, f.schemaWhole && len(found) == len(claims), nil
}

// walk visits the tree under a page, and reports whether it could read all of it.
func (f *File) walk(root uint32, met set, visit func(node)) (whole bool) {
	whole = true
	for queue := []uint32{root}; len(queue) > 0; queue = queue[1:] {
		n, ok := f.node(queue[0])
		if !ok || !met.add(queue[0]) {
			whole = false
			continue
		}
		visit(n)
		queue = append(queue, n.children...)
	}
	return whole
}

// findStrays lists the pages that no tree reaches. Free ones are left out, since
// they still hold the rows that were deleted.
func (f *File) findStrays() []uint32 {
	if f.strays != nil {
		return f.strays
	}
	placed := set{}
	for _, root := range f.roots {
		f.walk(root, placed, func(node) {})
	}
	for trunk := word(f.header, 32); trunk != 0 && placed.add(trunk); {
		page := f.page(trunk)
		for i := range min(int(word(page, 4)), len(page)/4) {
			placed.add(word(page, 8+4*i))
		}
		trunk = word(page, 0)
	}
	f.strays = slices.Sorted(maps.Keys(f.logged))
	for number := range uint32((f.size + int64(f.pageSize) - 1) / int64(f.pageSize)) {
		if _, logged := f.logged[number+1]; !logged {
			f.strays = append(f.strays, number+1)
		}
	}
	f.strays = slices.DeleteFunc(f.strays, func(number uint32) bool { return placed[number] })
	return f.strays
}

// The first byte of each kind of page in a tree. A table WITHOUT ROWID is kept as an index.
const (
	innerIndex = 2
	innerTable = 5
	leafIndex  = 10
	leafTable  = 13
)

// A node is a page of a tree.
type node struct {
	byRowID  bool
	children []uint32
	cells    [][]byte // each runs from the start of a row to the end of the page
}

func (f *File) node(number uint32) (n node, ok bool) {
	page := f.page(number)
	head := page
	if number == 1 {
		head = after(page, headerSize)
	}
	if len(head) < 12 || !slices.Contains([]byte{innerIndex, innerTable, leafIndex, leafTable}, head[0]) {
		return n, false
	}
	kind, count, offsets := head[0], int(head[3])<<8|int(head[4]), head[8:]
	inner := kind == innerIndex || kind == innerTable
	if inner {
		offsets = head[12:]
	}
	if 2*count > len(offsets) {
		return n, false
	}
	for i := range count {
		cell := after(page, int(offsets[2*i])<<8|int(offsets[2*i+1]))
		if inner {
			n.children, cell = append(n.children, word(cell, 0)), after(cell, 4)
		}
		if kind != innerTable {
			n.cells = append(n.cells, cell)
		}
	}
	if inner {
		n.children = append(n.children, word(head, 8))
	}
	n.byRowID = kind == innerTable || kind == leafTable
	return n, true
}

// after returns what follows the first n bytes of data, which may be nothing.
func after(data []byte, n int) []byte { return data[min(n, len(data)):] }
