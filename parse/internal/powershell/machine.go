package powershell

import (
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// asCmdlet analyses a .NET call as the cmdlet that does the same.
func (w *walker) asCmdlet(m methodCall, name string, args ...argument) value {
	// .NET keeps the process's first folder, but people write as though it followed Set-Location.
	dirs := w.st.dirs
	w.st.dirs = engine.UniteDirs(dirs, w.startDirs)
	out := w.cmdletCall(m.at, m.node, name, args...)
	w.st.dirs, w.st.last = dirs, w.neutral()
	return out
}

// fileCall follows the static calls that touch files.
func (w *walker) fileCall(m methodCall) (out value, ok bool) {
	path := named("LiteralPath", m.arg(0))
	switch {
	case m.name == "io.file::delete", m.name == "io.directory::delete":
		w.asCmdlet(m, "Remove-Item", path, m.recurses(1))
	case grammar.Fits("*filesystem::deletefile", m.name):
		w.asCmdlet(m, "Remove-Item", path)
	case grammar.Fits("*filesystem::deletedirectory", m.name):
		w.asCmdlet(m, "Remove-Item", path, argument{name: "Recurse"})
	case grammar.FitsList("io.file::read* io.file::opentext io.file::openread io.streamreader::new", m.name):
		if out = w.asCmdlet(m, "Get-Content", path); m.name == "io.file::readalltext" {
			out = value{items: textOf(out.joined("\n")).items, stream: joinedStream(out)}
		}
	case grammar.FitsList("io.file::write* io.file::create* io.file::openwrite io.streamwriter::new", m.name):
		w.asCmdlet(m, "Set-Content", path, named("Value", m.arg(1)))
	case grammar.Fits("io.file::append*", m.name):
		w.asCmdlet(m, "Add-Content", path, named("Value", m.arg(1)))
	case m.name == "io.file::copy":
		w.asCmdlet(m, "Copy-Item", path, named("Destination", m.arg(1)))
	case m.name == "io.file::move", m.name == "io.directory::move", m.name == "io.file::replace":
		w.asCmdlet(m, "Move-Item", path, named("Destination", m.arg(1)))
	case m.name == "io.directory::createdirectory":
		out = w.asCmdlet(m, "New-Item", named("Path", m.arg(0)), named("ItemType", literal("Directory")))
	case grammar.FitsList("io.directory::getfiles io.directory::getdirectories io.directory::enumerate*", m.name):
		out = property(w.listFolder(m, m.arg(0), m.args[min(1, len(m.args)):]), "fullname")
	default:
		return out, false
	}
	return out, true
}

func (w *walker) listFolder(m methodCall, folder value, options []value) value {
	args := []argument{named("LiteralPath", folder)}
	if len(options) > 0 {
		args = append(args, named("Filter", options[0]))
	}
	if len(options) > 1 {
		args = append(args, argument{name: "Recurse"})
	}
	return w.asCmdlet(m, "Get-ChildItem", args...)
}

// machineMethod follows the methods of files, processes and web clients.
func (w *walker) machineMethod(m methodCall, receiver value) (out value, ok bool) {
	path, address := named("LiteralPath", receiver), named("Uri", m.arg(0))
	isFile := receiver.has(kindFile)
	switch {
	case isFile && m.name == "delete":
		w.asCmdlet(m, "Remove-Item", path, m.recurses(0))
	case isFile && m.name == "moveto":
		w.asCmdlet(m, "Move-Item", path, named("Destination", m.arg(0)))
	case isFile && m.name == "copyto":
		w.asCmdlet(m, "Copy-Item", path, named("Destination", m.arg(0)))
	case isFile && grammar.FitsList("opentext openread", m.name):
		out = w.asCmdlet(m, "Get-Content", path)
		w.distrust(m.at, m.node, "it opens a file")
	case isFile && grammar.FitsList("getfiles getdirectories enumerate*", m.name):
		out = w.listFolder(m, receiver, m.args)
	case m.name == "deletefolder", m.name == "deletefile": // of Scripting.FileSystemObject
		recurse := literal(strconv.FormatBool(m.name == "deletefolder"))
		w.asCmdlet(m, "Remove-Item", named("Path", m.arg(0)), named("Recurse", recurse))
	case m.name == "kill", m.name == "terminate":
		w.asCmdlet(m, "Stop-Process", named("InputObject", receiver))
	case grammar.FitsList("downloadstring* downloaddata* getstringasync getbytearrayasync", m.name):
		out = w.asCmdlet(m, "Invoke-RestMethod", address)
	case m.name == "downloadfile":
		w.asCmdlet(m, "Invoke-WebRequest", address, named("OutFile", m.arg(1)))
	case m.name == "uploadfile":
		out = w.asCmdlet(m, "Invoke-WebRequest", address, named("InFile", m.arg(max(1, len(m.args)-1))))
	case m.name == "uploadstring", m.name == "uploaddata":
		out = w.asCmdlet(m, "Invoke-WebRequest", address, named("Body", m.arg(max(1, len(m.args)-1))))
	case m.name == "invokescript", m.name == "addscript":
		out = w.asCmdlet(m, "Invoke-Expression", named("Command", m.arg(0)))
		w.distrust(m.at, m.node, "it runs code through the session's own objects")
	default:
		return out, false
	}
	return out, true
}

// setEnvironment is an assignment to $env:NAME, or with a target a write to the registry.
func (w *walker) setEnvironment(m methodCall) value {
	name, known := m.arg(0).known()
	target := strings.ToLower(m.at.source(m.node))
	target = target[strings.LastIndexByte(target, ',')+1:]
	switch {
	case len(m.args) > 2 && !strings.Contains(target, "process"):
		key := `HKCU:\Environment`
		if !strings.Contains(target, "user") {
			key = `HKLM:\SYSTEM\CurrentControlSet\Control\Session Manager\Environment`
		}
		location := named("Path", literal(key))
		w.asCmdlet(m, "Set-ItemProperty", location, named("Name", m.arg(0)), named("Value", m.arg(1)))
	case known:
		w.setVariable(m.at, m.node, envPrefix+name, m.arg(1))
	default:
		w.distrust(m.at, m.node, "the variable that it sets is not resolved")
	}
	return value{}
}

func (w *walker) specialFolder(m methodCall) value {
	name := strings.ToLower(strings.Trim(m.at.source(m.node), `)'" `))
	switch name = name[strings.LastIndexAny(name, `:'"(`)+1:]; name {
	case "userprofile":
		return literal(w.Home(m.at.Context))
	case "desktop", "mydocuments", "mypictures":
		name = strings.TrimPrefix(name, "my")
		return literal(w.Home(m.at.Context) + "/" + strings.ToUpper(name[:1]) + name[1:])
	case "applicationdata":
		return w.lookUp(m.at, "env:appdata")
	case "localapplicationdata":
		return w.lookUp(m.at, "env:localappdata")
	case "windows":
		return w.lookUp(m.at, "env:systemroot")
	}
	return textOf(model.Unknown(nil))
}
