package format

// DecodeAs runs only the decoders of one format, so that each can be fuzzed alone.
func DecodeAs(format string, data []byte) (files []File) {
	for _, c := range codecs {
		if c.name == format && c.resembles(data) {
			if file, err := c.decode(data); err == nil {
				files = append(files, file)
			}
		}
	}
	return files
}
