name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "17", cache: maven}
      - run: mvn -B verify
      - name: Keep the release archive
        if: github.event_name == 'push'
        uses: actions/upload-artifact@v4
        with: {name: affectlab, path: release/target/*.tar, if-no-files-found: error, retention-days: 7}
      - name: Keep the stack's logs
        if: failure()
        uses: actions/upload-artifact@v4
        with: {name: logs, path: system-tests/target/**/*.log}

  trained-model:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "17", cache: maven}
      - run: .ci/trained-model

  images:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "17", cache: maven}
      - name: Make up the secrets
        run: |
          for name in DATABASE_PASSWORD SERVICE_TOKEN OPERATOR_TOKENS; do
            echo "AFFECTLAB_$name=$(openssl rand -hex 32)"
          done > .env
      - name: Build the four images
        run: docker compose build
      - name: Run the main example on them
        run: |
          docker compose up --wait --wait-timeout 300
          AFFECTLAB_TOKEN=$(sed -n 's/^AFFECTLAB_OPERATOR_TOKENS=//p' .env) \
            AFFECTLAB_URL=http://127.0.0.1:8080 ./affectlab run examples/emotionbench.yaml
      - if: failure()
        run: docker compose logs --tail 200
