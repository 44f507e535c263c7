package inline

import "strings"

// operation is what a library function does. A method's receiver is its first argument.
// The order matters: file, process and data operations each form a range.
type operation uint8

const (
	nothing operation = iota

	deletes     // its first argument
	deletesEach // of its arguments
	deletesTree
	deletesTrees
	deletesByOption // a tree if the option "recursive" is set
	opens           // a path and a mode
	opensPerl
	readsFile
	writesFile
	appendsFile
	copies
	moves
	runsShell
	runsCommand // shell text if given one string, and else a program and its arguments
	runsSubprocess
	runsProgram // a program, then a list of arguments
	runsArgv    // a program's file, then its whole argument vector
	evaluates
	downloads
	downloadsToFile
	decodes
	decodesByName // if an argument names base64 or hex
	prints
	readsInput

	imports
	givesHome
	givesCwd
	givesVariable
	givesEnvFile // its variables, as a table
	loadsEnvFile // and gives an object that has that table in it
	givesNames   // or something else that holds none of a table's values
	keepsValue
	makesPath
	parentPath
	joinsPath
	resolvesPath
	expandsPath // a path, and the folder that it is relative to
	globs
	formats
	splits
	joinsList
)

func (r *reader) operation(function string) operation {
	switch r.language {
	case python:
		return pythonOperation(function)
	case javaScript:
		return javaScriptOperation(function)
	case ruby:
		return rubyOperation(function)
	default:
		return perlOperation(function)
	}
}

func pythonOperation(function string) operation {
	switch strings.TrimPrefix(function, "pathlib.") {
	case "os.remove", "os.unlink", "#unlink":
		return deletes
	case "shutil.rmtree", "distutils.dir_util.remove_tree":
		return deletesTree
	case "open", "io.open", "codecs.open", "gzip.open", "#open":
		return opens
	case "#read_text", "#read_bytes":
		return readsFile
	case "#write_text", "#write_bytes", "os.truncate":
		return writesFile
	case "shutil.copy", "shutil.copy2", "shutil.copyfile", "shutil.copytree":
		return copies
	case "shutil.move", "os.rename", "os.replace", "#rename":
		return moves
	case "os.system", "os.popen", "subprocess.getoutput", "subprocess.getstatusoutput",
		"asyncio.create_subprocess_shell", "pexpect.run":
		return runsShell
	case "subprocess.run", "subprocess.call", "subprocess.check_call", "subprocess.check_output",
		"subprocess.Popen", "pty.spawn":
		return runsSubprocess
	case "asyncio.create_subprocess_exec":
		return runsCommand
	case "os.execv", "os.execvp", "os.execl", "os.execlp":
		return runsArgv
	case "exec", "eval":
		return evaluates
	case "urllib.request.urlopen", "urllib.urlopen", "urllib2.urlopen", "urllib3.PoolManager", "urllib3.request",
		"requests.get", "requests.post", "requests.put", "requests.patch", "requests.request", "requests.Session",
		"httpx.get", "httpx.post", "httpx.put", "httpx.Client", "httpx.AsyncClient", "aiohttp.ClientSession",
		"http.client.HTTPConnection", "http.client.HTTPSConnection", "socket.socket", "socket.create_connection",
		"smtplib.SMTP", "ftplib.FTP":
		return downloads
	case "urllib.request.urlretrieve":
		return downloadsToFile
	case "base64.b64decode", "base64.urlsafe_b64decode", "base64.standard_b64decode", "base64.b32decode",
		"base64.b16decode", "base64.b85decode", "base64.a85decode", "base64.decodebytes", "binascii.unhexlify",
		"binascii.a2b_base64", "binascii.a2b_hex", "bytes.fromhex", "bytearray.fromhex", "zlib.decompress",
		"gzip.decompress", "marshal.loads":
		return decodes
	case "codecs.decode", "#decode":
		return decodesByName
	case "print", "pprint.pprint", "pprint.pp", "sys.stdout.write", "sys.stderr.write":
		return prints
	case "input":
		return readsInput
	case "__import__", "importlib.import_module":
		return imports
	case "Path.home":
		return givesHome
	case "os.getcwd", "Path.cwd":
		return givesCwd
	case "os.getenv", "#get":
		return givesVariable
	case "dotenv.dotenv_values", "dotenv.main.dotenv_values":
		return givesEnvFile
	case "len", "#keys", "#pop", "#setdefault":
		return givesNames
	case "str", "compile", "os.fspath", "os.path.expanduser", "os.path.expandvars", "os.path.abspath",
		"os.path.realpath", "os.path.normpath", "#expanduser", "#resolve", "#absolute", "#as_posix", "#strip",
		"#copy", "shlex.quote":
		return keepsValue
	case "Path", "PosixPath", "#joinpath":
		return makesPath
	case "os.path.dirname":
		return parentPath
	case "os.path.join":
		return resolvesPath
	case "#format":
		return formats
	case "#split", "shlex.split":
		return splits
	case "#join":
		return joinsList
	default:
		return nothing
	}
}

// javaScriptOperation takes a name with or without Sync at its end.
func javaScriptOperation(function string) operation {
	switch strings.TrimSuffix(function, "Sync") {
	case "fs.unlink":
		return deletes
	case "rimraf", "rimraf.rimraf", "fs.remove", "fs.emptyDir", "del", "del.delete":
		return deletesTree
	case "fs.rm", "fs.rmdir", "Deno.remove":
		return deletesByOption
	case "fs.open":
		return opens
	case "fs.readFile", "fs.createReadStream", "Deno.readTextFile", "Deno.readFile", "#text":
		return readsFile
	case "fs.writeFile", "fs.createWriteStream", "fs.truncate", "fs.outputFile", "Deno.writeTextFile",
		"Deno.writeFile", "Bun.write":
		return writesFile
	case "fs.appendFile":
		return appendsFile
	case "fs.copyFile", "fs.cp":
		return copies
	case "fs.rename", "Deno.rename":
		return moves
	case "child_process.exec", "shelljs.exec", "Bun.$", "bun.$", "zx.$", "$":
		return runsShell
	case "child_process.spawn", "child_process.execFile", "Bun.spawn", "Deno.Command", "execa", "execa.execa":
		return runsProgram
	case "eval", "Function", "vm.runInThisContext", "vm.runInNewContext", "vm.runInContext", "vm.Script":
		return evaluates
	case "fetch", "http.get", "https.get", "http.request", "https.request", "net.connect", "net.createConnection",
		"net.Socket", "axios", "axios.get", "axios.post", "axios.put", "WebSocket":
		return downloads
	case "atob", "zlib.gunzip", "zlib.inflate":
		return decodes
	case "Buffer.from", "Buffer":
		return decodesByName
	case "console.log", "console.error", "console.info", "console.warn", "console.dir", "console.table",
		"process.stdout.write":
		return prints
	case "require", "import":
		return imports
	case "os.homedir":
		return givesHome
	case "process.cwd", "Deno.cwd":
		return givesCwd
	case "#get":
		return givesVariable
	case "dotenv.config", "dotenv.configDotenv":
		return loadsEnvFile
	case "Object.keys", "#hasOwnProperty":
		return givesNames
	case "String", "#toString", "#trim", "path.normalize", "util.promisify":
		return keepsValue
	case "Bun.file":
		return makesPath
	case "path.dirname":
		return parentPath
	case "path.join":
		return joinsPath
	case "path.resolve":
		return resolvesPath
	case "#join":
		return joinsList
	default:
		return nothing
	}
}

func rubyOperation(function string) operation {
	switch function {
	case "File.delete", "File.unlink", "FileUtils.rm", "FileUtils.rm_f", "FileUtils.remove",
		"FileUtils.remove_file", "#unlink", "#delete":
		return deletesEach
	case "FileUtils.rm_rf", "FileUtils.rm_r", "FileUtils.rmtree", "FileUtils.remove_dir", "FileUtils.remove_entry",
		"FileUtils.remove_entry_secure", "#rmtree":
		return deletesTree
	case "open", "File.open", "File.new", "#open":
		return opens
	case "File.read", "File.readlines", "File.binread", "File.foreach", "IO.read", "IO.readlines", "#read":
		return readsFile
	case "File.write", "File.binwrite", "File.truncate", "IO.write", "#write":
		return writesFile
	case "FileUtils.cp", "FileUtils.copy":
		return copies
	case "FileUtils.mv", "FileUtils.move", "File.rename":
		return moves
	case "readpipe":
		return runsShell
	case "system", "exec", "spawn", "Process.spawn", "IO.popen", "PTY.spawn",
		"Open3.capture2", "Open3.capture2e", "Open3.capture3", "Open3.popen2", "Open3.popen3":
		return runsCommand
	case "eval", "instance_eval":
		return evaluates
	case "URI.open", "Net.HTTP.get", "Net.HTTP.get_response", "Net.HTTP.post", "Net.HTTP.post_form",
		"Net.HTTP.start", "Net.HTTP.new", "TCPSocket.new", "TCPSocket.open":
		return downloads
	case "Base64.decode64", "Base64.strict_decode64", "Base64.urlsafe_decode64":
		return decodes
	case "#unpack", "#unpack1", "#pack":
		return decodesByName
	case "puts", "print", "p", "pp", "printf", "warn", "STDOUT.puts", "$stdout.puts":
		return prints
	case "gets":
		return readsInput
	case "Dir.home":
		return givesHome
	case "Dir.pwd", "Dir.getwd":
		return givesCwd
	case "#fetch":
		return givesVariable
	case "Dotenv.parse", "Dotenv.load":
		return givesEnvFile
	case "#keys", "#size", "#length", "#key?", "#has_key?", "#include?":
		return givesNames
	case "#to_s", "#expand_path", "#strip", "#chomp", "File.realpath":
		return keepsValue
	case "Pathname", "Pathname.new":
		return makesPath
	case "File.dirname":
		return parentPath
	case "File.join":
		return joinsPath
	case "File.expand_path":
		return expandsPath
	case "format", "sprintf":
		return formats
	case "#join":
		return joinsList
	default:
		return nothing
	}
}

// perlOperation goes by the last part of a name, since modules export their functions.
func perlOperation(function string) operation {
	isUnder := func(module string) bool { return strings.HasPrefix(function, module) }
	if isUnder("LWP.") || isUnder("HTTP.Tiny") || isUnder("IO.Socket") {
		return downloads
	}
	switch function[strings.LastIndexByte(function, '.')+1:] {
	case "unlink":
		return deletesEach
	case "rmtree", "remove_tree":
		return deletesTrees
	case "open":
		return opensPerl
	case "read_file", "#slurp":
		return readsFile
	case "write_file", "truncate", "#spew":
		return writesFile
	case "copy":
		return copies
	case "rename", "move":
		return moves
	case "readpipe":
		return runsShell
	case "system", "exec":
		return runsCommand
	case "eval":
		return evaluates
	case "get", "getprint", "socket":
		return downloads
	case "getstore":
		return downloadsToFile
	case "decode_base64":
		return decodes
	case "pack":
		return decodesByName
	case "print", "say", "printf", "warn":
		return prints
	case "cwd", "getcwd":
		return givesCwd
	case "keys", "exists", "defined", "scalar", "delete":
		return givesNames
	case "glob":
		return globs
	case "path":
		return makesPath
	case "dirname":
		return parentPath
	case "catfile", "catdir":
		return joinsPath
	case "sprintf":
		return formats
	case "join":
		return joinsList
	default:
		return nothing
	}
}
