#!/usr/bin/env bash
# Builds Boardmark and its tests for Windows, and makes its installer and zip. Runs in the build root.
set -euo pipefail
cd /boardmark

prefix=/opt/windows
host=x86_64-w64-mingw32
build="build-windows/program"
folder=$PWD/build-windows/Boardmark

cmake -B $build -G Ninja --toolchain tools/mingw/toolchain.cmake --log-level=WARNING -DBOARDMARK_WERROR=ON >/dev/null
cmake --build $build -j "$(nproc)" --target boardmark boardmark_console core_tests app_tests
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' $build/CMakeCache.txt)

rm -rf "$folder"
install -Dt "$folder" $build/boardmark.{exe,com}
install -Dt "$folder/platforms" $prefix/plugins/platforms/qwindows.dll
install -Dt "$folder/styles" $prefix/plugins/styles/*.dll
install -Dt "$folder/imageformats" $prefix/plugins/imageformats/q{gif,jpeg,svg,tiff,webp}.dll
install -Dt "$folder/translations" /usr/share/qt6/translations/qtbase_{de,fr,ja,zh_CN}.qm
install -Dt "$folder/fonts" /usr/share/fonts/truetype/liberation/Liberation{Sans,Serif,Mono}-*.ttf
# With DirectWrite, a PDF's text is outlines that cannot be searched.
printf '[Paths]\r\nPlugins=.\r\n[Platforms]\r\nWindowsArguments=fontengine=freetype\r\n' >"$folder/qt.conf"

# Adds the libraries that a file imports, and theirs. Those that are not found here come with Windows.
add_imports() {
    local name file
    for name in $($host-objdump -p "$1" | sed -n 's/.*DLL Name: //p'); do
        file=$(find $prefix/bin /usr/$host/lib /usr/lib/gcc/$host/*-posix -maxdepth 1 -iname "$name" -print -quit)
        if [[ $file && ! -f $folder/$name ]]; then
            cp "$file" "$folder/$name"
            add_imports "$file"
        fi
    done
}
for file in "$folder"/boardmark.exe "$folder"/*/*.dll; do add_imports "$file"; done
$host-strip "$folder"/*.{exe,com,dll}

install -D LICENSE "$folder/licences/Boardmark.txt"
for file in "$prefix"/built/*; do cp "$file" "$folder/licences/$(basename "$file").txt"; done
rm "$folder/licences/stockfish.txt"
for package in fonts-liberation libexpected-dev gcc-mingw-w64-base mingw-w64-common qt6-translations-l10n; do
    cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
done
cp /usr/share/common-licenses/{GPL-3,LGPL-3,LGPL-2.1} "$folder/licences"

# The uninstaller removes exactly these, since the user may have put other files there.
# shellcheck disable=SC2016 # NSIS expands $INSTDIR.
(
    cd "$folder"
    find . -type f -printf 'Delete "$INSTDIR/%P"\n'
    find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n'
) | sed 's|/|\\|g' >build-windows/installed.nsh
name=$PWD/build-windows/boardmark-$version-windows
rm -f build-windows/boardmark-*
makensis -V2 "-DVERSION=$version" "-DFOLDER=$folder" "-DOUTPUT=$name-setup.exe" resources/windows/installer.nsi
(cd build-windows && zip -qr "$name.zip" Boardmark)
echo "Made build-windows/$(basename "$name")-setup.exe and .zip."
