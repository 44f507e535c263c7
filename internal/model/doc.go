// Package model is the one description of a command line that every shell is lowered to. It holds no policy.
//
// A [Script] is a list of [Command]s, whose arguments are [Word]s. Text that is known only at run time stays in a
// word as a [Hole], so that no rule takes a guess for a fact. Of each command the analysis records:
//
//   - its [Effect]s: what it does to which [Path], and for a read the [View] of how much it lets out;
//   - its [Doubt]: why it is not proven to only read, and how much it takes to approve it all the same;
//   - its [Concern]s: the built-in rules that it meets;
//   - its [Origin]: one that was found in a script or an alias can stop a call, but never approve one.
//
// Two graphs join the commands: a [Flow] says where data came from, and an [Outcome] which commands have surely
// succeeded or failed. Like [Table] and [Env] they are never changed in place, so the branches of a line share them.
//
// All that is known of the world outside the text comes through [Machine].
package model
