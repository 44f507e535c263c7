package subset

import (
	"path"
	"strings"
)

type verb uint8

const (
	readsFile verb = iota
	loadsJSON
	probesPath
	listsFolder
	listsMatches // the node is the call that gives the names
)

// access is a use of the path that a node evaluates to.
type access struct {
	verb verb
	path *node
}

func (c *checker) access(verb verb, path *node) { c.accesses = append(c.accesses, access{verb, path}) }

func (c *checker) locateFiles() {
	for _, a := range c.accesses {
		var paths []string
		switch {
		case a.verb == readsFile && a.path.kind == number && a.path.text == "0":
			paths = []string{"/dev/stdin"}
		case a.verb == listsMatches:
			paths = c.items(a.path)
		case a.verb == listsFolder:
			paths = combine(c.texts(a.path), []string{"/" + AnyName}, concatenate)
		default:
			paths = c.texts(a.path)
		}
		c.require(len(paths) > 0)
		for _, found := range paths {
			c.need(a.verb, found)
		}
	}
}

func (c *checker) need(verb verb, file string) {
	// Windows takes either slash, and connects to the host that follows two.
	slashed := strings.ReplaceAll(file, `\`, "/")
	_, belowListed, isListed := strings.Cut(file, AnyName)
	c.require(file != "" && !strings.HasPrefix(slashed, "//") && !strings.HasPrefix(slashed, "/??/"))
	c.require(!strings.Contains(belowListed, ".."))
	switch {
	case file == anyOperand:
		c.require(verb != loadsJSON)
		c.needs.Operands = true
	case verb == readsFile && file == "/dev/stdin":
		c.needs.Input = true
	case verb == readsFile:
		c.needs.Files = addOnce(addOnce(c.needs.Files, file), slashed)
	case verb == loadsJSON:
		// Any other name is a package's. Node drops each .. with the name before it, even a link's.
		isPath := strings.HasPrefix(file, "./") || strings.HasPrefix(file, "../") || path.IsAbs(file)
		c.require(isPath && !isListed && file == slashed)
		c.require(path.Ext(file) == ".json" && path.Base(file) != ".json")
		c.needs.JSON = addOnce(c.needs.JSON, path.Clean(file))
	default:
		c.needs.Listings = addOnce(addOnce(c.needs.Listings, file), slashed)
	}
	c.require(len(c.needs.Files)+len(c.needs.Listings)+len(c.needs.JSON) <= maxPaths)
}
