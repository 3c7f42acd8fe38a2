name: Build, test and package

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      DEBFULLNAME: ${{ github.repository_owner }}
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/boardmark_*.deb
            build/boardmark-*.tar.xz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p qt6-base:p qt6-svg:p qt6-tools:p qt6-translations:p qt6-imageformats:p
            giflib:p icu:p libcsv:p libexif:p libwebp:p md4c:p minizip:p tl-expected:p zlib:p librsvg:p poppler:p
      - run: |
          cmake -B build -G Ninja
          cmake --build build
      - run: ctest --test-dir build --output-on-failure
      - run: |
          mkdir Boardmark
          cp build/boardmark.exe build/boardmark.com LICENSE Boardmark
          windeployqt6 Boardmark/boardmark.exe
          find Boardmark -name '*.exe' -o -name '*.dll' | while read -r file; do ldd "$file"; done |
            awk '$3 ~ "^/ucrt64/" { print $3 }' | sort -u | xargs cp -t Boardmark
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: Boardmark

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt giflib icu4c libcsv libexif webp md4c minizip tl-expected librsvg poppler
      - run: |
          cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$(brew --prefix qt);$(brew --prefix icu4c)"
          cmake --build build
      - run: ctest --test-dir build --output-on-failure
      # Apple silicon runs only signed code. "-" signs ad hoc, without an identity.
      - run: macdeployqt build/boardmark.app -codesign=- -dmg
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/boardmark.dmg
