# Grades everyone in roster.csv, in shards. Keep this repository private, and give it a secret named
# CLASS_TOKEN that can read the students' repositories.
name: Grade the class on day @DAYS@

on:
  workflow_dispatch:
    inputs:
      deadline:
        description: The deadline, such as 2027-03-01T23:59+01:00; without a zone it is UTC
        required: false
      url:
        description: Each repository, such as https://github.com/ORG/hw-{username}, unless the roster has them
        required: false

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [@SHARDS@]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install packages, and let bubblewrap make user namespaces
        run: |
          sudo sh shared/build/packages.sh core grading
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Grade
        env:
          GH_TOKEN: ${{ secrets.CLASS_TOKEN }}
          DEADLINE: ${{ inputs.deadline }}
          URL: ${{ inputs.url }}
          SHARD: ${{ matrix.shard }}
        run: |
          gh auth setup-git
          ./course grade --day @DAYS@ --roster roster.csv @HIDDEN@ --shard "$SHARD/@COUNT@" --out shard \
            ${DEADLINE:+--deadline "$DEADLINE"} ${URL:+--url "$URL"}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard/grades.json

  report:
    needs: grade
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: |
          sudo sh shared/build/packages.sh core grading
          ./course report shards/* --out grades
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: grades
          path: grades
