# Shows a student their score at each push. They can edit all of it, so it is feedback, not a grade.
name: Daybreak day @DAYS@

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install packages
        run: sudo sh shared/build/packages.sh core grading
      - name: Grade
        run: ./course grade --day @DAYS@ --no-sandbox --out grades .
      - name: Show the feedback, and fail short of full marks
        run: |
          sed 's/^/    /' grades/feedback/*.txt | tee -a "$GITHUB_STEP_SUMMARY"
          jq --exit-status '.students[0] | .score >= .max_score' grades/grades.json
