name: Publish

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: read
      # npm knows this workflow as the package's trusted publisher, so there is no token to keep.
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag must name the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm ci
      - name: Provenance needs the package to name its repository
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Publish, unless this version was published by hand
        run: |
          version=${GITHUB_REF_NAME#v}
          if [ "$(npm view "door-or-deal@$version" version)" != "$version" ]; then
            # A prerelease, such as 0.4.0-rc.1, must not become the default install. Any other
            # release gets no --tag, so that npm still stops `latest` from moving backwards.
            case ${version%%+*} in
              *-*) npm publish --access public --tag next ;;
              *) npm publish --access public ;;
            esac
          fi
