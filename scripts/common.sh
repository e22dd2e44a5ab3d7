# shellcheck shell=bash
# Shared by the scripts here and by .ci/run.

set -euo pipefail

PROJECT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export PROJECT

# Outside the checkout, so that every clone shares one build of Bevy.
CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/nancys-garden"
TOOLS="$CACHE/tools"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$CACHE/target}"
export PATH="$TOOLS/bin:$PATH"

say() {
    echo "==> $*" >&2
}

die() {
    echo "error: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

is_debian() {
    has apt-get && has dpkg-query
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Takes PACKAGE, or COMMAND:PACKAGE for a program that may have been installed some other way.
is_installed() {
    case $1 in
        *:*) has "${1%:*}" ;;
        *) is_debian && [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]] ;;
    esac
}

# Installs those of the Debian packages that are missing, or names them on another system.
need() {
    local wanted missing=()
    for wanted in "$@"; do
        is_installed "$wanted" || missing+=("${wanted#*:}")
    done
    ((${#missing[@]})) || return 0

    if is_debian; then
        say "Installing ${missing[*]}"
        as_root apt-get update -qq >&2
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
    else
        say "If the next step fails, install your system's versions of these Debian packages: ${missing[*]}"
    fi
}

need_rust() {
    has cargo || die "cargo is not on PATH. Install Rust with rustup, then try again."
}

need_wasm_target() {
    [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
    has rustup || die "Install Rust's standard library for wasm32-unknown-unknown, then try again."
    say "Installing Rust's wasm32-unknown-unknown target"
    rustup target add wasm32-unknown-unknown
}

cargo_install() {
    say "Building $1 into $TOOLS, which takes some minutes"
    # Only what reads the wasm is worth optimising.
    env -u CARGO_TARGET_DIR cargo install --root "$TOOLS" --config profile.release.opt-level=0 \
        --config profile.release.package.walrus.opt-level=1 --config profile.release.package.wasmparser.opt-level=1 "$@"
}

# Takes a folder in $TOOLS, then packages.
conda_install() {
    say "Installing ${*:2} from conda-forge into $TOOLS"
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}"
    mkdir -p "$TOOLS/bin"
}

# Takes a program that Debian lacks, and its version. It fails without micromamba.
need_from_conda() {
    has "$1" || { has micromamba && conda_install "$1" "$1=$2" && ln -sf "../$1/bin/$1" "$TOOLS/bin"; }
}

# Takes a folder of the project that has a package.json.
need_npm_packages() {
    need node:nodejs npm:npm
    npm --prefix "$PROJECT/$1" ls >/dev/null 2>&1 && return
    say "Installing npm packages into $1/node_modules"
    npm --prefix "$PROJECT/$1" ci --no-audit --no-fund
}

need_playwright() {
    need node:nodejs npm:npm chromium:chromium
    need_npm_packages web/tests
}

need_other_browsers() {
    need firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver openbox:openbox libgl1-mesa-dri libegl1 libgles2
    need_from_conda geckodriver 0.37.1 || cargo_install geckodriver --locked
}

# Puts compressed files beside those of a site, for `serve`. Both kinds, because browsers ask for brotli only over HTTPS.
compress_site() {
    need gzip:gzip brotli:brotli
    find "$1" -type f | grep -E '\.(wasm|js|html|json|svg|ftl|ttf)$' |
        while IFS= read -r file; do
            gzip -9 --no-name <"$file" >"$file.gz"
            # There are hundreds of fonts, of which a visitor fetches a few at most.
            [[ $file == *.ttf ]] || brotli --quality="${GARDEN_BROTLI_QUALITY:-11}" <"$file" >"$file.br"
        done
}

# One number for the contents of some files.
checksum() {
    cat "$@" | cksum | cut -d' ' -f1
}

# Sets FONTS to a folder of the site's fonts, which is built once for each state of what goes into it.
need_fonts() {
    local chinese=$PROJECT/locales/zh/garden.ftl unfinished
    FONTS=$CACHE/fonts/$(checksum "$PROJECT"/web/{fonts/{build.js,package-lock.json},page/font-index.js} "$chinese")
    [[ -d $FONTS ]] && return

    need_npm_packages web/fonts
    say "Building the fonts into $FONTS"
    unfinished=$FONTS.$$
    node "$PROJECT/web/fonts/build.js" "$unfinished" "$chinese"
    # Another clone may have built the same meanwhile.
    if [[ -d $FONTS ]]; then rm -r "$unfinished"; else mv "$unfinished" "$FONTS"; fi
    find "$CACHE/fonts" -mindepth 1 -maxdepth 1 -mtime +7 -exec rm -r {} +
}

# What building the game and opening its window take.
# shellcheck disable=SC2034
DESKTOP_PACKAGES=(
    cc:build-essential pkg-config:pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
    libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
)
