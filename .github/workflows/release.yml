name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on its own C library or a newer one, so build on the oldest that Qt allows.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      UV_LOCKED: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - if: runner.os == 'Linux'
        run: bash .ci/install-packages
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - run: python packaging/build.py

      - name: Install the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          echo "SKIMLIGHT_PROGRAMS=/usr/bin" >> "$GITHUB_ENV"
      - name: Run the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          "SKIMLIGHT_PROGRAMS=$env:LOCALAPPDATA\Programs\Skimlight" >> $env:GITHUB_ENV
      - name: Copy the app from the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Skimlight.app" /Applications/Skimlight.app
          echo "SKIMLIGHT_PROGRAMS=/Applications/Skimlight.app/Contents/MacOS" >> "$GITHUB_ENV"

      - name: Start both programs
        run: python packaging/dev.py test tests/packaged

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
            dist/*.tar.gz
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --title "Skimlight ${GITHUB_REF_NAME#v}"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
