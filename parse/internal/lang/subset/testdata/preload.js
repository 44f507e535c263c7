// Reports what the permission model does not cover: which files are read, and the network.
const fs = require('fs')
const {readFileSync} = fs
const report = event => fs.writeSync(3, JSON.stringify(event) + '\n')

fs.readFileSync = (file, options) => {
  report(file === 0 || file === '/dev/stdin' ? 'input' : `read ${String(file).replace(`${process.cwd()}/`, '')}`)
  return readFileSync(file, options)
}

require('async_hooks').createHook({
  init(id, type) {
    if (/^(TCP|UDP|PIPECONNECT|GETADDRINFO|QUERY)/.test(type)) report('connect')
  },
}).enable()
