package subset

// library is all that code in one language may name. Each field is a list of words.
type library struct {
	isPython bool

	modules string // may be imported
	spaces  string // other names that hold listed ones, and are no values
	values  string // harmless wherever they end up
	calls   string // harmless to call, but no values: an attribute of each leads further
	special string // each has a rule of its own in checkCall
	input   string // the values that are the standard input
	argv    string
	environ string
	probes  string // tell whether a path exists, and its size
	peeks   string // leave a list as it is, and keep no hold of it

	methods     string // may be called on any value, so each must be harmless on all that code can get
	pathMethods string // act on the path that is their receiver
	growers     string // the methods that add to their receiver
	hidden      string // JavaScript's properties that lead to the Function constructor, or to a caller
	reserved    string // Python's names that may not be bound: until the binding runs, they are the built-in ones
}

func pythonLibrary() *library {
	return &library{
		isPython: true,
		modules: `ast base64 collections copy csv datetime difflib fnmatch functools glob hashlib html itertools json
			math os os.path pathlib platform pprint re shlex statistics string struct sys textwrap time tomllib
			unicodedata urllib urllib.parse uuid zlib`,
		values: `abs all any ascii bin bool bytes chr dict dir divmod enumerate filter float format frozenset hash hex
			id int isinstance len list map max min next oct ord pow print repr reversed round set sorted str sum tuple
			zip exit quit __name__ AssertionError Exception KeyError RuntimeError SystemExit TypeError ValueError
			ast.dump ast.literal_eval
			base64.b64decode base64.b64encode base64.urlsafe_b64decode base64.urlsafe_b64encode
			collections.Counter collections.OrderedDict collections.defaultdict collections.deque
			copy.deepcopy csv.DictReader csv.reader
			datetime.UTC datetime.date datetime.datetime datetime.timedelta datetime.timezone
			difflib.ndiff difflib.unified_diff fnmatch.fnmatch functools.reduce
			hashlib.md5 hashlib.sha1 hashlib.sha256 hashlib.sha512 html.escape html.unescape
			itertools.chain itertools.combinations itertools.groupby itertools.islice itertools.zip_longest
			json.JSONDecodeError json.dump json.dumps json.load json.loads
			math.ceil math.cos math.e math.exp math.floor math.gcd math.inf math.isclose math.isnan math.log math.log10
			math.log2 math.pi math.pow math.sin math.sqrt math.tan
			os.cpu_count os.getcwd os.linesep os.name os.sep
			os.path.abspath os.path.basename os.path.dirname os.path.join os.path.normpath os.path.relpath
			os.path.split os.path.splitext
			platform.python_version pprint.pformat pprint.pp pprint.pprint
			re.A re.ASCII re.DOTALL re.I re.IGNORECASE re.M re.MULTILINE re.S re.VERBOSE re.X re.compile re.escape
			re.findall re.finditer re.fullmatch re.match re.search re.split re.sub re.subn
			shlex.quote statistics.mean statistics.median statistics.pstdev statistics.stdev
			string.ascii_letters string.ascii_lowercase string.ascii_uppercase string.digits string.punctuation
			struct.calcsize struct.pack struct.unpack struct.unpack_from
			sys.base_prefix sys.byteorder sys.executable sys.exit sys.maxsize sys.platform sys.prefix sys.version
			sys.version_info sys.stderr sys.stderr.write sys.stdout sys.stdout.flush sys.stdout.write
			textwrap.dedent textwrap.fill textwrap.indent textwrap.shorten textwrap.wrap
			time.ctime time.gmtime time.localtime time.strftime time.time tomllib.load tomllib.loads
			unicodedata.category unicodedata.name unicodedata.normalize
			urllib.parse.parse_qs urllib.parse.quote urllib.parse.quote_plus urllib.parse.unquote urllib.parse.urlencode
			urllib.parse.urlparse uuid.uuid4 zlib.crc32`,
		calls:   "pathlib.Path",
		special: "open type range ast.parse glob.glob os.listdir os.getenv os.environ.get",
		input:   "sys.stdin sys.stdin.buffer",
		argv:    "sys.argv",
		environ: "os.environ",
		probes:  "os.path.exists os.path.getmtime os.path.getsize os.path.isdir os.path.isfile os.stat",
		peeks:   "len print sorted",
		methods: `add append appendleft args astimezone capitalize casefold center clear close colno count date day days
			decode difference digest discard encode end endswith expandtabs extend fieldnames find findall finditer
			fragment from_bytes from_iterable fromhex fromisoformat fromkeys fromtimestamp fullmatch get group groupdict
			groups hex hexdigest hostname hour index insert intersection isalnum isalpha isascii isdigit islower
			isnumeric isoformat isspace issubset issuperset isupper items join keys lineno ljust lower lstrip major
			match micro minor minute month most_common msg name netloc now parent partition parts path pattern pop
			popleft pos query read readline readlines remove removeprefix removesuffix reverse rfind rindex rjust
			rpartition rsplit rstrip scheme search second seconds seek setdefault sort span split splitlines st_mtime
			st_size start startswith stem strftime strip strptime sub suffix tell timestamp title today total
			total_seconds union update upper utc utcfromtimestamp utcnow values weekday year zfill`,
		pathMethods: "exists glob is_dir is_file iterdir open read_bytes read_text stat",
		growers:     "append extend insert",
		reserved: `aiter anext apply breakpoint classmethod compile copyright credits delattr eval exec execfile getattr
			globals hasattr help input iter license locals memoryview object open property range raw_input reload
			setattr staticmethod super type vars`,
	}
}

func nodeLibrary() *library {
	return &library{
		modules: "fs os path process",
		spaces:  "Array Buffer JSON Math Object console process.stderr process.stdin process.stdout",
		values: `Boolean NaN Number String decodeURIComponent encodeURIComponent isFinite isNaN parseFloat parseInt
			Array.isArray JSON.parse JSON.stringify Math.PI Math.abs Math.ceil Math.floor Math.log Math.log10 Math.log2
			Math.max Math.min Math.pow Math.random Math.round Math.sign Math.sqrt Math.trunc
			console.error console.log os.EOL path.sep
			process.arch process.execPath process.platform process.version process.versions`,
		calls: `Date Date.now Date.parse Error Map RegExp Set atob btoa Array.from Buffer.byteLength Buffer.from
			Object.entries Object.fromEntries Object.hasOwn Object.keys Object.values
			console.dir console.info console.table console.warn os.arch os.platform
			path.basename path.dirname path.extname path.join path.relative path.resolve
			process.cwd process.exit process.stderr.write process.stdout.write`,
		special: "require fs.readFileSync fs.readdirSync",
		argv:    "process.argv",
		environ: "process.env",
		probes:  "fs.existsSync fs.lstatSync fs.statSync",
		peeks:   "console.log JSON.stringify",
		methods: `add at charAt charCodeAt codePointAt concat delete endsWith entries equals every exec filter find
			findIndex findLast flat flatMap forEach fromCharCode fromCodePoint get getDate getFullYear getMonth getTime
			has hasOwnProperty includes indexOf isDirectory isFile isInteger join keys lastIndexOf localeCompare map
			match matchAll normalize padEnd padStart pop push readUInt16BE readUInt16LE readUInt32BE readUInt32LE
			readUInt8 reduce repeat replace replaceAll reverse search set shift slice some sort splice split startsWith
			subarray substr substring test toFixed toISOString toLocaleString toLowerCase toPrecision toReversed
			toSorted toString toUpperCase trim trimEnd trimStart unshift values`,
		growers: "add push set splice unshift",
		hidden:  "arguments callee caller constructor prototype",
	}
}

// isValue reports whether a listed name may be stored or passed on.
func (l *library) isValue(full string) bool {
	return has(l.values, full) || has(l.input, full) || full == l.argv
}

func (l *library) isCallable(full string) bool {
	return has(l.values, full) || has(l.calls, full) || l.hasOwnRule(full)
}

// hasOwnRule reports whether the arguments of a call must be looked at.
func (l *library) hasOwnRule(full string) bool { return has(l.special, full) || has(l.probes, full) }

func (l *library) lists(full string) bool {
	isSpace := has(l.modules, full) || has(l.spaces, full) || full == l.environ
	return isSpace || l.isCallable(full) || l.isValue(full)
}

// isGlobal reports whether a name is listed and needs no import. Node's -e has the built-in modules at hand.
func (l *library) isGlobal(word string) bool {
	return l.lists(word) && (!l.isPython || !has(l.modules, word))
}
