# Sourced by the page's checks, from web/: installs whichever of their tools are missing.

# Installs the Debian package that has the same name as its command.
need() {
    command -v "$1" >/dev/null && return
    local sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
}

need npm
npm ls >/dev/null 2>&1 || npm ci --no-audit --no-fund
