# Fails a pull request that adds or touches a faulty reduction.
name: Infimum
on: pull_request
permissions:
  contents: read
  security-events: write
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - id: infimum
        uses: OWNER/infimum@main
        with:
          level: warning # for a library; use error for an application
          changed-since: origin/${{ github.base_ref }}
      - if: ${{ !cancelled() && steps.infimum.outputs.sarif }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.infimum.outputs.sarif }}
