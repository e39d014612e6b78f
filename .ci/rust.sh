# Sourced by the checks: `use_oldest_rust` puts the oldest Rust that the package allows first on
# PATH, with standard libraries for the targets below. They come from conda-forge once, and are kept
# in the user's cache. What this Rust builds goes to target/oldest-rust, which the checks share.
ARM_LINUX=aarch64-unknown-linux-gnu
ARM_MACOS=aarch64-apple-darwin
WASM=wasm32-unknown-unknown
# That of RHEL 7, and so of every cluster that is still in use.
OLDEST_GLIBC=2.17
ZIG_CC=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/zig-cc

# Installs packages from conda-forge under $TOOLS, once.
fetch_conda() { # NAME PACKAGE...
    [ -e "$TOOLS/$1/complete" ] && return
    rm -rf "${TOOLS:?}/$1"
    micromamba create -q -y -p "$TOOLS/$1" -c conda-forge "${@:2}" >/dev/null &&
        touch "$TOOLS/$1/complete"
}

use_oldest_rust() {
    local top version cache prefix
    top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' "$top/Cargo.toml")
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/queens-ci
    prefix=$cache/rust-$version
    mkdir -p "$cache"
    # Two checks may ask at the same time.
    (flock 9 && fetch_rust "$version" "$prefix") 9>"$prefix.lock" >&2 || return
    export PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$top/target/oldest-rust
    [[ $(rustc --version) = "rustc $version "* ]] && return
    echo "FAILED: $(rustc --version) is not $version" >&2
    return 1
}

# The grammars are C, and Zig's compiler comes with macOS's headers.
use_macos_compiler() {
    export ZIG_TARGET=aarch64-macos
    export "CC_${ARM_MACOS//-/_}=$ZIG_CC" "AR_${ARM_MACOS//-/_}=python3 -m ziglang ar"
}

# Builds the command so that it runs on old systems too. The wheel then reuses the build.
build_for_release() { # PROFILE
    local system
    system=$(rustc --print host-tuple | tr - _)
    export MACOSX_DEPLOYMENT_TARGET=11.0
    if [[ $system = *linux_gnu ]]; then
        export ZIG_TARGET=${system%%_unknown*}-linux-gnu.$OLDEST_GLIBC
        export "CC_$system=$ZIG_CC" "CARGO_TARGET_$(tr a-z A-Z <<<"$system")_LINKER=$ZIG_CC"
    fi
    cargo build --locked --profile "$1" --package queens --package queens-python --bin queens
}

fetch_rust() { # VERSION PREFIX
    local target packages=("rust=$1") complete=yes
    for target in "$ARM_LINUX" "$ARM_MACOS" "$WASM"; do
        packages+=("rust-std-$target=$1")
        [ -d "$2/lib/rustlib/$target" ] || complete=
    done
    [ -z "$complete" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "FAILED: micromamba is needed, to fetch Rust $1"
        return 1
    fi
    rm -rf "$2"
    micromamba create -q -y -p "$2" -c conda-forge "${packages[@]}"
}
