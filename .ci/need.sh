# Sourced by the checks: `need PACKAGE...` installs whichever Debian packages are missing.
# A package written as PACKAGE=COMMAND is left alone if that command has come from elsewhere.
need() {
    local wanted missing=() sudo=
    for wanted in "$@"; do
        case $wanted in
            *=*) command -v "${wanted#*=}" >/dev/null ;;
            *) [ "$(dpkg-query -W -f '${db:Status-Status}' "$wanted" 2>/dev/null)" = installed ] ;;
        esac || missing+=("${wanted%=*}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || sudo=sudo
    in_turn apt $sudo apt-get update -qq
    in_turn apt $sudo env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
        install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts a Debian package's files in a folder, and does not install it.
unpack() { # PACKAGE FOLDER
    in_turn apt apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$1"
    dpkg-deb --extract "$1"_*.deb "$2"
}

# Where the checks keep the tools that they fetch.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/queens-ci

# Runs a command or a function once no other check is running one under the same name.
in_turn() { # NAME COMMAND...
    mkdir -p "$TOOLS"
    (flock 9 && "${@:2}" 9>&-) 9>"$TOOLS/$1.lock"
}

# Puts the tools in .ci/requirements.txt first on PATH, in a Python environment of their own.
need_python_tools() {
    local list
    list=$(dirname "${BASH_SOURCE[0]}")/requirements.txt
    python3 -c 'import ensurepip' 2>/dev/null || need python3-venv
    in_turn python install_python_tools "$list"
    export PATH=$TOOLS/python/bin:$PATH
}

install_python_tools() { # LIST
    cmp --silent "$1" "$TOOLS/python/requirements.txt" && return
    python3 -m venv "$TOOLS/python" &&
        "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check --requirement "$1" &&
        cp "$1" "$TOOLS/python/requirements.txt"
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Ends the check, and says so, in a clone that has no ../shared beside it.
need_shared() {
    [ -d ../shared ] && return
    echo "SKIPPED: this check needs ../shared, which is not here"
    exit 0
}
