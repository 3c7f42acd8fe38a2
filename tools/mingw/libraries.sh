#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows from Debian's source packages, each once. Runs in the build root.
set -euo pipefail

prefix=/opt/windows
host=x86_64-w64-mingw32
toolchain=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/toolchain.cmake

with_cmake() {
    cmake -B build -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=$prefix \
        -DBUILD_SHARED_LIBS=ON "$@"
    cmake --build build -j "$(nproc)"
    cmake --install build --strip
}

# as_dll NAME SOURCE...
as_dll() {
    $host-gcc-posix -O2 -s -shared -o "$prefix/bin/lib$1.dll" "-Wl,--out-implib,$prefix/lib/lib$1.dll.a" "${@:2}"
}

build_zlib() {
    as_dll minizip contrib/minizip/{zip,unzip,ioapi}.c -lz
    install -Dt $prefix/include/minizip contrib/minizip/{zip,unzip,ioapi}.h
}

build_giflib() {
    as_dll gif {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray,quantize}.c
    install -t $prefix/include gif_lib.h
}

build_libcsv() {
    as_dll csv libcsv.c
    install -t $prefix/include csv.h
}

build_libexif() {
    autoreconf -i
    ./configure --host=$host --prefix=$prefix --disable-static --disable-nls --disable-docs
    make -C libexif -j "$(nproc)" install-strip
}

build_md4c() {
    with_cmake -DBUILD_MD2HTML_EXECUTABLE=OFF
}

build_libwebp() {
    with_cmake -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
}

# ICU makes its data with its own tools, so those are built for this system first.
build_icu() {
    local brief=(--disable-tests --disable-samples --disable-extras --disable-icuio --disable-layoutex)
    mkdir -p native cross
    (cd native && CFLAGS=-O0 CXXFLAGS=-O0 ../source/configure "${brief[@]}" && make -j "$(nproc)")
    (cd cross && CC=$host-gcc-posix CXX=$host-g++-posix ../source/configure "${brief[@]}" --host=$host --prefix=$prefix \
        --with-cross-build="$PWD/../native" --disable-tools && make -j "$(nproc)" && make install)
    find $prefix/lib -maxdepth 1 -name 'icu*.dll' -exec mv -t $prefix/bin {} +
}

# Debian's source lacks the tablet's headers.
build_qt6-base() {
    with_cmake -DQT_UNITY_BUILD=ON -DQT_BUILD_TOOLS_WHEN_CROSSCOMPILING=OFF -DINPUT_opengl=no \
        -DFEATURE_{network,sql,dbus,vulkan,xml,icu,tabletevent,textodfwriter,textmarkdownreader,pkg_config}=OFF
}

build_qt6-svg() {
    with_cmake -DQT_UNITY_BUILD=ON
}

build_qt6-imageformats() {
    with_cmake -DFEATURE_system_webp=ON
}

# For the tests alone.
build_stockfish() {
    make -C src -j "$(nproc)" all ARCH=x86-64 COMP=mingw target_windows=yes CXX=$host-g++-posix
    install -Dt $prefix/engine src/stockfish.exe
}

mkdir -p $prefix/{bin,lib,include,built} /opt/source
# With new times, these would make all of Boardmark build again.
cp -rp /usr/include/tl $prefix/include
install -pDt $prefix/share/cmake/tl-expected /usr/share/cmake/tl-expected/*
for package in zlib giflib libcsv libexif md4c libwebp qt6-base qt6-svg qt6-imageformats icu stockfish; do
    [[ -f $prefix/built/$package ]] && continue
    cd /opt/source
    compgen -G "$package-*/" >/dev/null || apt-get source -qq "$package" >/dev/null 2>&1
    cd "$package"-*/
    echo "Building $package for Windows. The log is $PWD/build.log."
    "build_$package" >build.log 2>&1
    cp debian/copyright "$prefix/built/$package"
done
