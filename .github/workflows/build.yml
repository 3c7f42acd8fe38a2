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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # mmdebstrap needs Debian's keys.
      - run: sudo apt-get update && sudo apt-get install -y debian-archive-keyring
      - run: sudo env "PATH=$CONDA/bin:$PATH" ./dev windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build-windows/boardmark-*-setup.exe
            build-windows/boardmark-*.zip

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
