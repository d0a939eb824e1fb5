package format

// MBF, and Arbiter's ABF, are a level and the place of each mine.

func resemblesMBF(data []byte) bool {
	c := cursor{rest: data}
	level := c.level()
	if c.err != nil || len(c.rest) > 2*level.Mines {
		return false
	}
	whole := len(c.rest) == 2*level.Mines
	c.mines(level, columnThenRow)
	return whole || c.soundSoFar()
}

func decodeMBF(data []byte) (File, error) {
	c := cursor{rest: data}
	layout := c.mines(c.level(), columnThenRow)
	return boardFile(MBF, layout), c.err
}

func encodeMBF(file File) ([]byte, error) {
	layout := file.Record.Layout
	data := appendUint([]byte{byte(layout.Width), byte(layout.Height)}, layout.Mines, 2)
	for _, mine := range layout.MineCells() {
		row, col := layout.RowCol(mine)
		data = append(data, byte(col), byte(row))
	}
	return data, nil
}
