package claudecode

// ForbidsWith is Forbids with another managed settings file.
var ForbidsWith = forbids
