// Package grammar reads a command's arguments with its program's entry in the catalogue. docs/catalogue.md describes
// the format.
//
// A [Catalogue] finds a [Program] by name, and decodes it only then. [Catalogue.Read] is the one option parser, for
// every [Style] of spelling flags. It goes down through the subcommands, applies each [Form] and [Rule] whose
// [Condition] holds, and gives a [Reading] in which each argument has a [Role]. What a role does to files is for the
// engine to say. A condition on a word that is not resolved is [Maybe], and that never earns an approval.
//
// Users add entries through [Catalogue.Teach]. Those take nothing away: [Catalogue.Rivals] lists each entry that a
// command must also be read with.
package grammar
