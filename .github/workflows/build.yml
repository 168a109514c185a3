name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  DEBRIEF_LOOPBACK_ONLY: "1"

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install Git, which the lint needs
        run: |
          apt-get update -qq
          apt-get install -qq --yes --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - name: Build, test and lint
        run: .ci/run
      - name: Package
        run: scripts/package
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: |
            build/release/*.deb
            build/release/*.tar.gz
          if-no-files-found: error

  windows-and-macos:
    name: ${{ matrix.preset }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Later Windows images lack NSIS.
          - { preset: windows, runner: windows-2022, package: exe }
          - { preset: macos, runner: macos-15, package: dmg }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    env:
      VCPKG_RELEASE: "2026.06.24"
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build/vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: microsoft/vcpkg
          ref: ${{ env.VCPKG_RELEASE }}
          path: build/vcpkg
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.runner }}-${{ env.VCPKG_RELEASE }}-${{ hashFiles('vcpkg.json') }}
      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.9.3
          modules: qtcharts
          cache: true
      - name: Build QtKeychain
        run: scripts/install-qtkeychain
        env:
          CC: ${{ runner.os == 'Windows' && 'cl' || 'clang' }}
          CXX: ${{ runner.os == 'Windows' && 'cl' || 'clang++' }}
      - name: Name our vcpkg, in place of Visual Studio's
        run: echo "VCPKG_ROOT=$GITHUB_WORKSPACE/build/vcpkg" >>"$GITHUB_ENV"
      - name: Configure
        run: cmake --preset ${{ matrix.preset }}
      - name: Build
        run: cmake --build --preset ${{ matrix.preset }}
      - name: Set the time zone that the tests expect
        if: runner.os == 'Windows'
        shell: pwsh
        run: tzutil /s "W. Europe Standard Time"
      - name: Test
        run: ctest --preset ${{ matrix.preset }} --parallel 3
      - name: Package
        run: cpack --preset ${{ matrix.preset }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.preset }}
          path: build/${{ matrix.preset }}/Debrief-*.${{ matrix.package }}
          if-no-files-found: error
