package policy

import (
	"fmt"

	"github.com/shellgate/shellgate/internal/model"
)

// AllWork is the value of `approve` that stands for every class.
const AllWork = "work"

// Approved gives the classes that the names in `approve` stand for.
func Approved(names List) (classes model.Class, err error) {
	for _, name := range names {
		class, _ := model.ClassNamed(name)
		switch {
		case name == AllWork:
			classes |= model.AllWork
		case class.Has(model.AllWork):
			classes |= class
		default:
			return 0, fmt.Errorf(`%q is no class to approve: use "work", or a list of some of: %s`, name, model.AllWork)
		}
	}
	return classes, nil
}

// WithAllWork gives a file's text with `approve = "work"`.
func WithAllWork(text string) (string, error) {
	d, err := newDraft(text)
	if err != nil {
		return "", err
	}
	line := "approve = " + Quote(AllWork)
	edited := d.withTopKey(line + d.newline)
	for _, s := range d.parts {
		if !s.header && s.key.String() == "approve" {
			edited = d.text[:s.start] + line + d.text[s.end:]
		}
	}
	return d.confirm(edited, func(file Table) {
		delete(file, "approve")
		file.add(Key{"approve"}, AllWork)
	})
}
