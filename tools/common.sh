# shellcheck shell=bash
# What the tasks share. Sourcing it moves to the top of the checkout, unless keep_working_directory is set.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
[[ ${keep_working_directory:-} ]] || cd "$root"

build_packages=(g++ cmake ninja-build ccache libgl-dev libicu-dev libx11-dev qt6-base-dev qt6-svg-dev qt6-qpa-plugins
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n libgif-dev libxcb1-dev
    zlib1g-dev libexif-dev libwebp-dev libexpected-dev libmd4c-dev libmd4c-html0-dev libcsv-dev libminizip-dev
    fonts-liberation2 fonts-dejavu-core)
picture_packages=(qt6-image-formats-plugin-pdf qt6-image-formats-plugins)
test_packages=("${picture_packages[@]}" librsvg2-bin poppler-utils gnugo stockfish strace)
conda_packages=(qt6-main clangxx cmake ninja giflib cpp-expected icu libexif libwebp-base zlib minizip librsvg poppler)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

find_conda() {
    command -v micromamba || command -v mamba || command -v conda
}

# conda_env FOLDER PACKAGE...
conda_env() {
    local action=create
    [[ $(cat "$1/wanted" 2>/dev/null) == "${*:2}" ]] && return
    [[ -d $1/conda-meta ]] && action=install
    "$(find_conda)" "$action" -y -q -p "$1" --override-channels -c conda-forge "${@:2}"
    echo "${*:2}" >"$1/wanted"
}

use_conda_toolchain() {
    local prefix=$root/build-conda/env extra=()
    [[ $OSTYPE == linux* ]] && extra=(libgl-devel fontconfig expat)
    conda_env "$prefix" "${conda_packages[@]}" "${extra[@]}"
    # conda-forge has neither md4c nor libcsv, so the system's are lent to it.
    find /usr/include /usr/local/include -maxdepth 1 '(' -name 'md4c*.h' -o -name csv.h ')' -exec cp {} "$prefix/include" ';' 2>/dev/null || true
    find /usr/lib* /usr/local/lib -maxdepth 2 '(' -name 'libmd4c*' -o -name 'libcsv.*' ')' -exec cp -P {} "$prefix/lib" ';' 2>/dev/null || true
    export PATH=$prefix/bin:$PATH CXX=clang++ CC=clang CMAKE_PREFIX_PATH=$prefix
}

name_missing_tools() {
    local tool missing=()
    for tool in "${CXX:-c++}" cmake ninja; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    [[ ${CMAKE_PREFIX_PATH:-} ]] || command -v qmake6 >/dev/null || command -v qmake >/dev/null || missing+=("Qt 6")
    ((${#missing[@]})) || return 0
    echo "Missing: ${missing[*]}. Install what docs/installing.md lists, or micromamba, md4c and libcsv." >&2
    return 1
}

need() {
    has_apt || return 0
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure PRESET
configure() {
    if has_apt; then
        need "${build_packages[@]}"
    elif find_conda >/dev/null; then
        use_conda_toolchain
    else
        name_missing_tools
    fi
    if command -v ccache >/dev/null; then
        export CMAKE_CXX_COMPILER_LAUNCHER=ccache
    fi
    cmake -S "$root" --preset "$1" --log-level=WARNING >/dev/null
}

# build PRESET FOLDER TARGET...
build() {
    configure "$1"
    cmake --build "$root/$2" -j "$jobs" --target "${@:3}"
}

# run_tests PRESET FOLDER [--long] [NAME]
run_tests() {
    local preset=$1 folder=$2
    shift 2
    if [[ ${1:-} == --long ]]; then
        export BOARDMARK_LONG_TESTS=1
        shift
    fi
    need "${build_packages[@]}" "${test_packages[@]}"
    build "$preset" "$folder" all
    ctest --preset "$preset" -j "$jobs" --no-tests=error ${1:+-R "$1"}
    # CTest names a skipped suite, but not a skipped function in one that ran.
    grep '^SKIP ' "$folder/Testing/Temporary/LastTest.log" || true
}

sources() {
    find app model parsers views tests -name '*.cpp' -o -name '*.h' | sort
}

# collect_strings TS_FILE...
collect_strings() {
    "$(qmake6 -query QT_HOST_BINS)/lupdate" -silent -locations none -no-obsolete -I . app model parsers views -ts "$@"
}
